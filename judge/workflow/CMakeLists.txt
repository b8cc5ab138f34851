judge_module(workflow USES base input compare process program problem formats grade
  LIBRARIES nlohmann_json::nlohmann_json)
