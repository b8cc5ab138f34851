judge_module(report USES base problem grade workflow)
target_link_libraries(judge_report PUBLIC nlohmann_json::nlohmann_json)
