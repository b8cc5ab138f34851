find_package(Boost REQUIRED)

judge_module(input USES base LIBRARIES Boost::headers TEST_LIBRARIES nlohmann_json::nlohmann_json
             EXCLUDE "/infer/")

# Reading statements is a unit of its own: it needs little optimising, and builds beside the rest.
file(GLOB infer_sources CONFIGURE_DEPENDS infer/*.cpp)
file(GLOB infer_tests CONFIGURE_DEPENDS infer/*_test.cpp)
list(REMOVE_ITEM infer_sources ${infer_tests})
add_library(judge_infer OBJECT ${infer_sources})
target_link_libraries(judge_infer PRIVATE judge_base Boost::headers)
target_compile_options(judge_infer PRIVATE $<$<CONFIG:Release>:-Og>)
target_sources(judge_input PRIVATE $<TARGET_OBJECTS:judge_infer>)
if(JUDGE_TESTS)
  target_sources(input_test PRIVATE ${infer_tests})
endif()

# Unoptimised, shrinking is ten times slower, and a hundred times when instrumented.
if(JUDGE_SANITIZERS MATCHES "address")
  target_compile_options(judge_input PRIVATE -O1)
  target_compile_options(judge_infer PRIVATE -O1)
else()
  target_compile_options(judge_input PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()

# In a unit this large g++ stops inlining, even Integer's arithmetic, which slows generation by a third.
target_compile_options(judge_input PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
