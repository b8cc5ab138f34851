file(GLOB bugs CONFIGURE_DEPENDS *_bugs.cpp)
add_library(judge_planted STATIC bug.cpp campaign.cpp ${bugs})
target_link_libraries(judge_planted PUBLIC judge_input)

add_executable(planted_bugs main.cpp)
target_link_libraries(planted_bugs PRIVATE judge_planted)

judge_test(planted SOURCES planted_test.cpp LIBRARIES judge_planted)
