find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
# Each shared library slows every start of the judge. ICU's data is the exception: it is large, and only mapped.
find_library(ICU_LIBRARY NAMES libicuuc.a icuuc REQUIRED)
find_library(ICU_DATA_LIBRARY icudata REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)

judge_module(base LIBRARIES ${ICU_LIBRARY} ${ICU_DATA_LIBRARY} ${UTF8PROC_LIBRARY} ${CMAKE_DL_LIBS})
target_include_directories(judge_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(judge_base PUBLIC fmt::fmt Threads::Threads)
