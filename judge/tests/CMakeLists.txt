if(NOT JUDGE_TESTS)
  return()
endif()

# What the unit tests of every module may use.
add_library(judge_test_support STATIC support/paths.cpp)
target_link_libraries(judge_test_support PUBLIC judge_base)
target_compile_definitions(judge_test_support PRIVATE JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# The tests of the built program, used as people use it, and those of the manual.
judge_module(tests USES base process cli main EXCLUDE "/tests/(support|e2e|manual)/")
target_link_libraries(judge_tests PUBLIC judge_test_support nlohmann_json::nlohmann_json util)
target_compile_options(judge_tests PRIVATE -O0)
add_dependencies(judge_tests judge)
foreach(name e2e manual)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*_test.cpp)
  judge_test(${name} SOURCES ${sources} LIBRARIES judge_tests)
endforeach()
