# Compiler and linker settings shared by every target.

set(oldest_GNU 11)
set(oldest_Clang 14)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "judge needs g++ ${oldest_GNU} or clang++ ${oldest_Clang}, or newer, and ${CMAKE_CXX_COMPILER} is \
version ${CMAKE_CXX_COMPILER_VERSION}. Debian 12, Ubuntu 22.04 and their later releases have one; CXX chooses it.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Designated initialisers leave out fields on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(JUDGE_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=lld JUDGE_HAS_LLD)
  if(JUDGE_HAS_LLD)
    add_link_options(-fuse-ld=lld)
  endif()
endif()

# Link a target to this to have it sanitized. The launcher is left out: its size is charged to solutions.
add_library(judge_sanitizers INTERFACE)
if(JUDGE_SANITIZERS)
  target_compile_options(judge_sanitizers INTERFACE
    -fsanitize=${JUDGE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_link_options(judge_sanitizers INTERFACE -fsanitize=${JUDGE_SANITIZERS})
endif()
