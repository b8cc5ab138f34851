#include "commands/harden/expectations.hpp"

#include <gtest/gtest.h>

namespace judge::commands::harden {
namespace {

Problem with_subtasks() {
  Problem problem;
  problem.groups = {{.name = "samples"},
                    {.name = "small", .points = 30},
                    {.name = "large", .points = 70, .depends_on = {"small"}}};
  return problem;
}

TEST(HardenExpectations, SearchEverySubtaskThatIsStillPassed) {
  const Problem problem = with_subtasks();
  const Expectation wrong{.allowed = {Verdict::wrong_answer}};
  EXPECT_EQ(scopes_of(problem), (std::vector<Scope>{1, 2}));
  EXPECT_TRUE(needs_search(problem, wrong, {2}, 1));
  EXPECT_FALSE(needs_search(problem, wrong, {1}, 2));
  EXPECT_TRUE(survives(problem, wrong, {0}));
  EXPECT_FALSE(survives(problem, wrong, {2}));
}

TEST(HardenExpectations, LeaveAloneWhatASolutionShouldPass) {
  const Problem problem = with_subtasks();
  const Expectation by_group{.allowed = {},
                             .rules = {{.scope = "small", .permitted = {Verdict::accepted}},
                                       {.scope = "large", .required = {Verdict::time_limit}}}};
  EXPECT_TRUE(is_expected_to_fail(by_group));
  EXPECT_TRUE(expects_only(by_group, {Verdict::time_limit}));
  EXPECT_FALSE(needs_search(problem, by_group, {}, 1));
  EXPECT_TRUE(needs_search(problem, by_group, {}, 2));

  const Expectation thirty{.allowed = {}, .rules = {{.min_score = 30, .max_score = 30}}};
  EXPECT_TRUE(survives(problem, thirty, {}));
  EXPECT_FALSE(survives(problem, thirty, {2}));
  EXPECT_FALSE(needs_search(problem, thirty, {2}, 1));
  EXPECT_FALSE(is_expected_to_fail({}));
}

TEST(HardenExpectations, FollowTheVerdictsOfNamedGroups) {
  const Problem problem = with_subtasks();
  const Expectation slow{.allowed = {},
                         .groups = {{"small", {Verdict::accepted}}, {"large", {Verdict::time_limit}}}};
  EXPECT_TRUE(is_expected_to_fail(slow));
  EXPECT_TRUE(expects_only(slow, {Verdict::time_limit}));
  EXPECT_FALSE(needs_search(problem, slow, {}, 1));
  EXPECT_TRUE(needs_search(problem, slow, {}, 2));
  EXPECT_FALSE(survives(problem, slow, {2}));
  EXPECT_FALSE(needs_search(problem, {.allowed = {}, .groups = {{"large", {Verdict::wrong_answer}}}}, {}, 1));
}

}  // namespace
}  // namespace judge::commands::harden
