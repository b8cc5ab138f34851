# The manual page and the shell completions, made from the table of commands, and the tests of all the manual.
judge_module(manual USES base cli TEST_LIBRARIES judge_e2e EXCLUDE "/main\\.cpp$")

add_executable(write_manual main.cpp)
target_link_libraries(write_manual PRIVATE judge_manual)
set_target_properties(write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(files judge.1 judge.bash judge.zsh judge.fish)
list(TRANSFORM files PREPEND ${PROJECT_BINARY_DIR}/manual/)
add_custom_command(OUTPUT ${files} COMMAND write_manual ${PROJECT_BINARY_DIR}/manual DEPENDS write_manual
                   COMMENT "Writing the manual page and the completions" VERBATIM)
add_custom_target(manual_files DEPENDS ${files})
# So that building the program alone is enough to install.
add_dependencies(judge manual_files)
