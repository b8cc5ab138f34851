find_package(pugixml REQUIRED)

judge_module(report USES base program problem score grade suite LIBRARIES pugixml::pugixml)
target_link_libraries(judge_report PUBLIC nlohmann_json::nlohmann_json)
