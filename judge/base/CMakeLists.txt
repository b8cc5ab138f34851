find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

judge_module(base)
target_include_directories(judge_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(judge_base PUBLIC fmt::fmt Threads::Threads)
