if(JUDGE_TESTS)
  judge_module(testing USES base)
  set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
