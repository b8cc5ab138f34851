judge_module(suite USES base input compare process program problem formats functions score grade)
target_link_libraries(judge_suite PUBLIC nlohmann_json::nlohmann_json)
