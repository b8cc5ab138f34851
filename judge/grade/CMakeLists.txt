judge_module(grade USES base input compare process program problem functions score)

# The pool alone, so that ThreadSanitizer needs no build of the other modules.
if(JUDGE_SANITIZERS STREQUAL "thread")
  add_executable(workers_test workers_test.cpp workers.cpp exclusive_run_lock.cpp)
  target_link_libraries(workers_test PRIVATE judge_process judge_test_support GTest::gtest_main)
endif()
