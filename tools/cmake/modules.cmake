# How a folder under judge/ becomes a library and a test program.

# Turns each file under embedded/ into a string literal: #include "MODULE/embedded/NAME.inc".
function(judge_embed_files)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS embedded/*)
  foreach(file IN LISTS files)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/judge ${file})
    file(READ ${file} text)
    set(literal "R\"embedded(${text})embedded\"")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}.inc CONTENT "@literal@\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
endfunction()

# Builds NAME_test from the given sources and registers each of its tests under the label NAME.
function(judge_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  if(NOT JUDGE_TESTS OR NOT arg_SOURCES)
    return()
  endif()
  add_executable(${name}_test ${arg_SOURCES})
  target_link_libraries(${name}_test PRIVATE judge_testing GTest::gmock GTest::gtest_main ${arg_LIBRARIES})
  # Optimising test bodies costs minutes and gains nothing.
  target_compile_options(${name}_test PRIVATE -O0)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       TEST_PREFIX ${name}. PROPERTIES LABELS ${name} TIMEOUT 600)
endfunction()

# judge_module(NAME USES modules... LIBRARIES private... TEST_LIBRARIES ... EXCLUDE regex)
# Every .cpp in the folder belongs to judge_NAME, and every *_test.cpp to NAME_test.
function(judge_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE" "USES;LIBRARIES;TEST_LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/judge/${name}/(.*/)?(embedded|fixtures)/|_fuzz\\.cpp$")
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  list(TRANSFORM arg_USES PREPEND judge_)

  judge_embed_files()
  add_library(judge_${name} STATIC ${sources})
  target_include_directories(judge_${name} PUBLIC ${PROJECT_SOURCE_DIR}/judge ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(judge_${name} PUBLIC judge_sanitizers ${arg_USES} PRIVATE ${arg_LIBRARIES})
  judge_test(${name} SOURCES ${tests} LIBRARIES judge_${name} ${arg_TEST_LIBRARIES})
endfunction()
