#include "suite/scorecard.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "suite/shard.hpp"
#include "suite/shard_json.hpp"

namespace judge::suite {
namespace {

using enum Verdict;
using namespace std::chrono_literals;

/// Cases "0" to "3", two to a group.
Problem four_cases(std::optional<double> first_points = {}, std::optional<double> second_points = {}) {
  Problem problem{.name = "p", .groups = {{"a", first_points}, {"b", second_points}}};
  for (std::size_t test = 0; test < 4; ++test) problem.cases.push_back({std::to_string(test), test / 2});
  return problem;
}

grade::CaseResult result_on(std::size_t test, Verdict verdict, std::optional<double> score = {}) {
  return {{verdict, score}, std::to_string(test), true};
}

SolutionResult scored(const Problem& problem, const std::vector<grade::CaseResult>& results) {
  std::vector<std::size_t> order(results.size());
  std::ranges::transform(results, order.begin(), [](const auto& result) { return std::stoul(result.name); });
  Scorecard card(problem, order, false);
  for (std::size_t i = 0; i < order.size(); ++i) card.record(order[i], results[i]);
  return card.close("a.cpp", "");
}

std::string verdicts_of(const SolutionResult& judged) {
  std::string text(to_string(judged.total.verdict));
  for (const grade::CaseResult& result : judged.cases) text.append(" ").append(to_string(result.verdict));
  return text;
}

TEST(Scorecard, GivesTheOutcomeOfOneByOneWhateverTheOrderOfArrival) {
  const Problem problem = four_cases();
  const std::vector verdicts = {accepted, wrong_answer, time_limit, accepted};
  std::vector<std::size_t> arrival = {0, 1, 2, 3};
  do {
    for (const bool fail_fast : {false, true}) {
      Scorecard card(problem, {0, 1, 2, 3}, fail_fast);
      for (const std::size_t test : arrival) card.record(test, result_on(test, verdicts[test]));
      EXPECT_EQ(verdicts_of(card.close("a.cpp", "")), fail_fast ? "WA AC WA SKIP SKIP" : "WA AC WA TLE AC");
    }
  } while (std::ranges::next_permutation(arrival).found);
}

TEST(Scorecard, HandsOutResultsInRunningOrder) {
  const Problem problem = four_cases();
  Scorecard card(problem, {2, 0, 1}, false);

  card.record(0, result_on(0, accepted));
  EXPECT_EQ(card.next_in_order(), nullptr);
  card.record(2, result_on(2, accepted));

  EXPECT_EQ(card.next_in_order()->name, "2");
  EXPECT_EQ(card.next_in_order()->name, "0");
  EXPECT_EQ(card.next_in_order(), nullptr);
}

TEST(Scorecard, WantsNoCaseAfterTheSecondJudgeError) {
  const Problem problem = four_cases();
  Scorecard card(problem, {0, 1, 2, 3}, false);

  card.record(2, result_on(2, judge_error));
  EXPECT_TRUE(card.wants(3));
  card.record(0, result_on(0, judge_error));

  EXPECT_TRUE(card.wants(1));
  EXPECT_FALSE(card.wants(3));
}

TEST(Scorecard, NoticesPointsThatACheckerHeldBack) {
  const SolutionResult judged = scored(
      four_cases(30, 70),
      {result_on(0, accepted), result_on(1, accepted, 0.5), result_on(2, accepted), result_on(3, accepted)});

  EXPECT_EQ(judged.total.score, 85);
  EXPECT_EQ(judged.cases[1].points, 15);
  EXPECT_EQ(exit_status_of(judged), ExitStatus::found_failure);
}

TEST(Scorecard, SumsACheckersPointsWhereThereAreNoSubtasks) {
  const SolutionResult judged = scored(
      four_cases(), {result_on(0, accepted, 50), result_on(1, wrong_answer), result_on(2, accepted, 2.5)});

  EXPECT_EQ(judged.total.score, 52.5);
  EXPECT_EQ(judged.total.max_score, std::nullopt);
  EXPECT_EQ(judged.cases[1].points, 0);
}

TEST(Shards, JoinThroughJsonToTheResultOfOneRun) {
  const Problem problem = four_cases(30, 70);
  const std::vector all = {result_on(0, accepted, 0.5), result_on(1, accepted), result_on(2, accepted),
                           result_on(3, runtime_error)};
  std::vector<std::vector<SolutionResult>> shards;
  Json report;
  for (const std::size_t first : {1, 0}) {
    const std::vector part = {scored(problem, {all[first], all[first + 2]})};
    report = Json::parse(Json{{"results", as_json(part)}, {"shard", outline_json(problem)}}.dump());
    shards.push_back(results_in_shard(report));
  }

  const SolutionResult whole = join_shard_results(outline_in(report), shards).at(0);

  EXPECT_EQ(whole.total.score, 15);
  EXPECT_EQ(as_json(whole), as_json(scored(problem, all)));
}

TEST(Shards, ASolutionThatDoesNotCompileInOneDoesNotInTheWhole) {
  const Problem problem = four_cases();
  const SolutionResult broken{.solution = "a.cpp", .total = {.verdict = compile_error, .message = "oops"}};

  const auto whole = join_shard_results(problem, {{scored(problem, {result_on(0, accepted)})}, {broken}});

  EXPECT_EQ(verdicts_of(whole.at(0)), "CE");
  EXPECT_EQ(whole.at(0).total.message, "oops");
}

TEST(ResultJson, LosesNothing) {
  grade::CaseResult result{{time_limit, 0.25, 0.5, "too slow (really)", "a hint"},
                           "g/1",
                           true,
                           1000001us,
                           1234567us,
                           ByteSize::kibibytes(7),
                           1s};
  result.patience = 1.5;
  result.cut_short = true;
  const grade::FailureDetails details{{"1\n"}, grade::Excerpt{"yes", 9, true, {{1, 2}}}, {}, "log", "> 1"};
  result.details = std::make_shared<const grade::FailureDetails>(details);
  result.subtest = std::make_shared<const grade::FailedSubTest>(grade::FailedSubTest{5, 12, details});

  const auto copy = from_json_as<grade::CaseResult>(Json::parse(as_json(result).dump()));

  EXPECT_EQ(as_json(copy), as_json(result));
  EXPECT_EQ(copy.message, "too slow (really)");
  EXPECT_EQ(copy.cpu_time, 1000001us);
  EXPECT_EQ(copy.multiplier, 0.5);
  EXPECT_TRUE(copy.ran && copy.cut_short && !copy.details->actual);
  EXPECT_EQ(copy.subtest->details.expected->mark->length, 2U);
}

}  // namespace
}  // namespace judge::suite
