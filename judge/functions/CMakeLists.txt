judge_module(functions USES base input compare program problem LIBRARIES nlohmann_json::nlohmann_json)
