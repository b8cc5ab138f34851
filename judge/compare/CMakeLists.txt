find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_package(nlohmann_json REQUIRED)

judge_module(compare USES base TEST_LIBRARIES nlohmann_json::nlohmann_json)
target_include_directories(judge_compare SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})
