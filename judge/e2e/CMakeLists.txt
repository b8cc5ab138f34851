# Tests of the built program, used as people use it.
if(JUDGE_TESTS)
  judge_module(e2e USES base testing)
  target_link_libraries(judge_e2e PUBLIC nlohmann_json::nlohmann_json util)
  add_dependencies(judge_e2e judge)
endif()
