#include "score/score.hpp"

#include <gtest/gtest.h>

#include <random>

#include "score/expectation.hpp"

namespace judge::score {
namespace {

/// One letter for each case: Accepted, Wrong, Time, Memory, or - for not run.
std::vector<CaseOutcome> lettered(std::string_view letters) {
  const std::map<char, Verdict> verdicts = {{'A', Verdict::accepted},
                                            {'W', Verdict::wrong_answer},
                                            {'T', Verdict::time_limit},
                                            {'M', Verdict::memory_limit},
                                            {'-', Verdict::skipped}};
  std::vector<CaseOutcome> outcomes;
  for (const char letter : letters) outcomes.push_back({.verdict = verdicts.at(letter)});
  return outcomes;
}

Problem grouped_problem(std::vector<Group> groups, const std::vector<std::size_t>& group_of_case) {
  Problem problem{.groups = std::move(groups)};
  for (const std::size_t group : group_of_case) {
    problem.cases.push_back({.name = std::to_string(problem.cases.size()), .group = group});
  }
  return problem;
}

Problem with_three_subtasks() {
  return grouped_problem({{.name = "sample"},
                          {.name = "small", .points = 20},
                          {.name = "mid", .points = 30, .depends_on = {"small"}},
                          {.name = "each", .points = 50, .aggregation = Aggregation::sum}},
                         {0, 1, 1, 2, 2, 3, 3});
}

Problem with_a_group_tree() {
  Problem problem = grouped_problem(
      {{.grader = {.stop_at_failure = false, .flags = {"ignore_sample"}, .best_score = 100}},
       {.name = "sample", .parent = 0},
       {.name = "secret",
        .parent = 0,
        .grader = {.stop_at_failure = false, .flags = {"first_error", "accept_if_any_accepted"}}},
       {.name = "secret/a", .parent = 2, .grader = {.flags = {"min"}, .accept_score = 40}},
       {.name = "secret/b", .parent = 2, .grader = {.flags = {"sum", "min"}, .accept_score = 60}}},
      {1, 3, 3, 3, 4, 4, 4});
  problem.scoring = {.scheme = ScoringScheme::graders, .scored = true};
  return problem;
}

std::string verdict_and_score(const Score& total) {
  return std::string(judge::to_string(total.verdict)) + " " + std::to_string(int(total.score.value()));
}

TEST(Score, FollowsSubtasksAndTheirDependencies) {
  const std::map<std::string, std::string> table = {{"AAAAAAA", "AC 100"}, {"WAAAAAA", "WA 100"},
                                                    {"AATAAAA", "TLE 50"}, {"AAAAWTA", "WA 45"},
                                                    {"AAAA-AA", "AC 70"},  {"-------", "SKIP 0"}};
  for (const auto& row : table) {
    EXPECT_EQ(verdict_and_score(score_of(with_three_subtasks(), lettered(row.first))), row.second)
        << row.first;
  }
}

TEST(Score, ReadsACheckersScoreAsThePackageMeansIt) {
  Problem problem = grouped_problem({{.points = 40}}, {0, 0});
  std::vector<CaseOutcome> outcomes = lettered("AA");
  const auto score_for = [&](CheckerScore meaning, double given) {
    problem.scoring.checker_score = meaning;
    outcomes[1].score = given;
    return verdict_and_score(score_of(problem, outcomes));
  };
  EXPECT_EQ(score_for(CheckerScore::share, 0.5), "AC 20");
  EXPECT_EQ(score_for(CheckerScore::share, 7), "AC 7");
  EXPECT_EQ(score_for(CheckerScore::percent, 25), "AC 10");
  EXPECT_EQ(score_for(CheckerScore::points, 99), "AC 40");
  EXPECT_EQ(score_for(CheckerScore::strict_points, 99), "JE 40");
  EXPECT_EQ(score_of(problem, outcomes).message, "on 1 the checker gave more than the case is worth");
}

TEST(Score, FollowsTheDefaultGrader) {
  const std::map<std::string, std::string> table = {
      {"WAAAAAA", "AC 100"}, {"AAT-AAA", "AC 60"}, {"AAW-T--", "WA 0"}, {"AAAA---", "AC 40"}};
  for (const auto& row : table) {
    EXPECT_EQ(verdict_and_score(score_of(with_a_group_tree(), lettered(row.first))), row.second) << row.first;
  }
  Problem problem = with_a_group_tree();
  problem.groups[2].grader.flags = {};
  EXPECT_EQ(score_of(problem, lettered("AAW-T--")).verdict, Verdict::time_limit);
}

TEST(Score, AsksACustomGrader) {
  Problem problem = with_a_group_tree();
  problem.scoring.grader = Tool();
  problem.groups[2].grader.custom = true;
  std::string reply = "RTE 0\n";
  const RunGrader grader = [&](const std::vector<std::string>& flags, const std::string& lines) {
    EXPECT_EQ(flags, problem.groups[2].grader.flags);
    EXPECT_EQ(lines, "AC 40\nRTE 0\n");
    return reply;
  };

  EXPECT_EQ(score_of(problem, lettered("AAAAM--"), grader).verdict, Verdict::memory_limit);
  reply = "AC 12.5\n";
  EXPECT_EQ(score_of(problem, lettered("AAAAM--"), grader).score, 12.5);
  reply = "fine\n";
  const Score broken = score_of(problem, lettered("AAAAM--"), grader);
  EXPECT_EQ(broken.verdict, Verdict::judge_error);
  EXPECT_EQ(broken.message, "the grader printed \"fine\", not a verdict and a score");
}

TEST(MootCases, NeverChangeTheVerdictOrTheScore) {
  Problem breaking = with_a_group_tree();
  breaking.groups[2].grader = {};
  std::mt19937 random(1);
  std::size_t spared = 0;
  for (const Problem& problem : {with_three_subtasks(), with_a_group_tree(), breaking}) {
    for (int round = 0; round < 300; ++round) {
      std::string letters;
      while (letters.size() < problem.cases.size()) letters += "AAAAWT"[random() % 6];
      const Score full = score_of(problem, lettered(letters));
      MootCases moot(problem);
      for (std::size_t index = 0; index < letters.size(); ++index) {
        moot.record(index, lettered(letters)[index].verdict);
      }
      for (std::size_t index = 0; index < letters.size(); ++index) {
        if (!moot.contains(index)) continue;
        letters[index] = '-';
        ++spared;
      }
      ASSERT_EQ(verdict_and_score(score_of(problem, lettered(letters))), verdict_and_score(full)) << letters;
    }
  }
  EXPECT_GT(spared, 900U);
}

std::string complaint_about(const Expectation& expected, std::string_view letters) {
  const Problem problem = with_three_subtasks();
  const std::vector<CaseOutcome> outcomes = lettered(letters);
  return unmet_expectation(expected, problem, outcomes, score_of(problem, outcomes)).value_or("");
}

TEST(Expectation, IsMetByAnAllowedVerdictOrItsExcuse) {
  const Expectation slow{.allowed = {Verdict::time_limit},
                         .otherwise = CaseRule{.required = {Verdict::time_limit}}};
  EXPECT_EQ(complaint_about(slow, "AAATAAA"), "");
  EXPECT_EQ(complaint_about(slow, "WAATAAA"), "");
  EXPECT_EQ(complaint_about(slow, "AAAAAAA"), "expected TLE, got AC");
  EXPECT_TRUE(needs_moot_cases(slow, Verdict::wrong_answer));
  EXPECT_FALSE(needs_moot_cases(slow, Verdict::time_limit));
}

TEST(Expectation, NamesTheRuleThatIsBroken) {
  const auto by_rule = [](const CaseRule& rule) {
    return complaint_about({.allowed = {}, .rules = {rule}}, "AAAWAAA");
  };
  EXPECT_EQ(by_rule({.scope = "small", .within = {"1", "2"}, .permitted = {Verdict::accepted}}), "");
  EXPECT_EQ(by_rule({.permitted = {Verdict::accepted}}), "expected only AC, got WA on 3");
  EXPECT_EQ(by_rule({.required = {Verdict::time_limit}}), "expected TLE on some case, got none");
  EXPECT_EQ(by_rule({.min_score = 80, .max_score = 90}), "expected a score of at least 80, got 70");
  EXPECT_EQ(by_rule({.scope = "mid", .within = {"mid"}, .min_score = 30, .max_score = 30}),
            "expected a score of 30 in mid, got 0");
  EXPECT_EQ(by_rule({.message = "odd"}), "expected the checker to say \"odd\" of some case");
  EXPECT_EQ(complaint_about({.partial = true}, "AAAAAAA"), "expected a partial score, got the full 100");
}

TEST(Subtasks, MayNotExceedTheStatedMaximumUnderStrictRules) {
  Problem problem = grouped_problem({{.name = "a", .points = 60}, {.name = "b", .points = 60}}, {0, 1});
  problem.scoring = {.max_score = 100, .checker_score = CheckerScore::strict_points};

  EXPECT_EQ(score_of(problem, lettered("AW")).score, 60);
  EXPECT_EQ(score_of(problem, lettered("AA")).verdict, Verdict::judge_error);
}

}  // namespace
}  // namespace judge::score
