find_package(CLI11 REQUIRED)

judge_module(cli USES base formats grade workflow report LIBRARIES CLI11::CLI11 EXCLUDE "/main\\.cpp$")
target_compile_definitions(judge_cli PUBLIC JUDGE_VERSION="${PROJECT_VERSION}")

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE judge_cli)

# The build folder has the shape of an installation, so the shipped problems are found from anywhere.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/judge)
foreach(folder problems testcases solutions)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/judge/${folder} SYMBOLIC)
endforeach()
