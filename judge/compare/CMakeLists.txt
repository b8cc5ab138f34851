find_package(nlohmann_json REQUIRED)

judge_module(compare USES base TEST_LIBRARIES nlohmann_json::nlohmann_json)
