find_package(Boost REQUIRED)

judge_module(input USES base LIBRARIES Boost::headers TEST_LIBRARIES nlohmann_json::nlohmann_json)
