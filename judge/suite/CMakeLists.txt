find_path(MD_INCLUDE_DIR sha2.h REQUIRED)
find_library(MD_LIBRARY NAMES libmd.a md REQUIRED)

judge_module(suite USES base input compare process program problem formats functions score grade LIBRARIES ${MD_LIBRARY})
target_include_directories(judge_suite SYSTEM PRIVATE ${MD_INCLUDE_DIR})
target_link_libraries(judge_suite PUBLIC nlohmann_json::nlohmann_json)
