judge_module(suite USES base input compare process program problem formats score grade
  LIBRARIES nlohmann_json::nlohmann_json)
