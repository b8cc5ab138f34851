find_package(Boost REQUIRED)

judge_module(input USES base LIBRARIES Boost::headers TEST_LIBRARIES nlohmann_json::nlohmann_json)

# Unoptimised, shrinking is ten times slower, and a hundred times when instrumented.
if(JUDGE_SANITIZERS MATCHES "address")
  target_compile_options(judge_input PRIVATE -O1)
else()
  target_compile_options(judge_input PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()

# In a unit this large g++ stops inlining, even Integer's arithmetic, which slows generation by a third.
target_compile_options(judge_input PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
