find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
# Each shared library slows every start of the judge. But with a static ICU, each start copies its 30 MB of data.
find_library(ICU_UC_LIBRARY icuuc REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)

judge_module(base LIBRARIES ${ICU_UC_LIBRARY} ${UTF8PROC_LIBRARY})
target_include_directories(judge_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(judge_base PUBLIC fmt::fmt Threads::Threads)
