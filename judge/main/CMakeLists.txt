judge_module(main USES base input process program formats report cli commands EXCLUDE "/(main|write_manual)\\.cpp$")

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE judge_main)

# The build folder has the shape of an installation, so the shipped problems are found from anywhere.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/judge)
foreach(folder problems testcases solutions)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/judge/${folder} SYMBOLIC)
endforeach()

# The manual page and the shell completions are made from the table of commands.
add_executable(write_manual write_manual.cpp)
target_link_libraries(write_manual PRIVATE judge_main)
set_target_properties(write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(files judge.1 judge.bash judge.zsh judge.fish)
list(TRANSFORM files PREPEND ${PROJECT_BINARY_DIR}/manual/)
add_custom_command(OUTPUT ${files} COMMAND write_manual ${PROJECT_BINARY_DIR}/manual DEPENDS write_manual
                   COMMENT "Writing the manual page and the completions" VERBATIM)
add_custom_target(manual_files DEPENDS ${files})
# So that building the program alone is enough to install.
add_dependencies(judge manual_files)
