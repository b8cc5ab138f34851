find_path(SECCOMP_INCLUDE_DIR seccomp.h PATH_SUFFIXES libseccomp REQUIRED)
find_library(SECCOMP_LIBRARY NAMES libseccomp.a seccomp REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)

judge_module(process USES base EXCLUDE "/process/launcher/")
target_link_libraries(judge_process PUBLIC Boost::headers)
if(Boost_VERSION VERSION_LESS 1.78)
  # Boost.Process cannot use std::filesystem yet. Each shared library would slow every start of the judge.
  find_library(BOOST_FILESYSTEM_LIBRARY NAMES libboost_filesystem.a boost_filesystem REQUIRED)
  target_link_libraries(judge_process PRIVATE ${BOOST_FILESYSTEM_LIBRARY})
else()
  target_compile_definitions(judge_process PUBLIC BOOST_PROCESS_USE_STD_FS)
endif()

# The launcher's size is the least that any program is measured at, so it links next to nothing.
file(GLOB launcher_sources CONFIGURE_DEPENDS launcher/*.cpp)
add_executable(judge_launcher ${launcher_sources} wire/channel.cpp ../base/descriptor.cpp)
target_include_directories(judge_launcher PRIVATE ${PROJECT_SOURCE_DIR}/judge)
target_include_directories(judge_launcher SYSTEM PRIVATE ${SECCOMP_INCLUDE_DIR})
target_link_libraries(judge_launcher PRIVATE ${SECCOMP_LIBRARY})
set_target_properties(judge_launcher PROPERTIES
  OUTPUT_NAME launcher RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0)

include(CheckLinkerFlag)
check_linker_flag(CXX -static JUDGE_CAN_LINK_STATICALLY)
if(JUDGE_CAN_LINK_STATICALLY AND SECCOMP_LIBRARY MATCHES "\\.a$")
  target_link_options(judge_launcher PRIVATE -static)
endif()

add_dependencies(judge_process judge_launcher)

if(JUDGE_TESTS)
  # Not sanitized, since the tests measure it; static, as warm starts need.
  add_executable(process_subject fixtures/subject.cpp)
  target_include_directories(process_subject PRIVATE ${PROJECT_SOURCE_DIR}/judge)
  target_compile_options(process_subject PRIVATE -O0)
  target_link_libraries(process_subject PRIVATE Threads::Threads -static)
  set_target_properties(process_subject PROPERTIES
    OUTPUT_NAME subject RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fixtures)
  add_dependencies(process_test process_subject)
endif()
