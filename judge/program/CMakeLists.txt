judge_module(program USES base process LIBRARIES nlohmann_json::nlohmann_json)
