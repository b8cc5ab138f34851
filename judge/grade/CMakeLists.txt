judge_module(grade USES base input compare process program problem LIBRARIES nlohmann_json::nlohmann_json)
