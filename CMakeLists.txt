cmake_minimum_required(VERSION 3.22)
project(judge VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Local judge and test harness for competitive programming")

option(JUDGE_TESTS "Build the tests" OFF)
option(JUDGE_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
set(JUDGE_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(tools/cmake/toolchain.cmake)
include(tools/cmake/modules.cmake)

if(JUDGE_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
  add_custom_target(unit_tests)
endif()

add_subdirectory(judge)
if(JUDGE_TESTS)
  add_subdirectory(tools/benchmarks/planted)
endif()
include(tools/cmake/install.cmake)
