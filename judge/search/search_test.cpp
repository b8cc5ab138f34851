#include "search/search.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "base/deadline.hpp"
#include "search/features.hpp"
#include "search/input_source.hpp"
#include "tests/support/scratch.hpp"

namespace judge::search {
namespace {

using namespace std::chrono_literals;

/// A goal that runs no program, and remembers every input by its run.
struct FakeGoal : Goal {
  explicit FakeGoal(std::function<AttemptResult(const std::string&)> rule) : judge(std::move(rule)) {}

  AttemptResult attempt(grade::Worker& /*worker*/, const Candidate& candidate) override {
    AttemptResult outcome = judge(candidate.input.text());
    const std::lock_guard lock(mutex);
    seen.emplace(candidate.run, candidate);
    return outcome;
  }

  std::function<AttemptResult(const std::string&)> judge;
  std::mutex mutex;
  std::map<std::uint64_t, Candidate> seen;
};

AttemptResult passes(const std::string& /*input*/) { return {}; }

SearchResult search_with(FakeGoal& goal, const std::string& format, const SearchLimits& limits,
                         std::size_t jobs = 1, const std::vector<std::string>& stored = {}) {
  const test::Scratch scratch;
  const Cancellation cancellation;
  grade::Session session({}, {.jobs = jobs, .cache_root = scratch.path()}, cancellation);
  Problem problem;
  problem.input_format = Written{format};
  for (const std::string& text : stored)
    problem.cases.push_back({.name = std::to_string(problem.cases.size() + 1), .input = Blob(text)});
  const grade::Context context(session, std::move(problem));
  const auto source = inputs_for(context, {.description = *context.inputs.description(), .limits = limits});
  Observer silent;
  return run_search(context, *source, goal, limits, silent);
}

/// Rewards each further letter of a word that drawing alone would never hit on.
AttemptResult towards_the_word(const std::string& input) {
  constexpr std::string_view word = "cabbacbcaabc";
  std::size_t matched = 0;
  for (std::size_t at = 0; at < word.size(); ++at) matched += input[at] == word[at] ? 1 : 0;
  return {.ends_search = matched == word.size(), .features = {{0, static_cast<double>(matched)}}};
}

TEST(Search, ClimbsByEditingWhatTheGoalKeeps) {
  FakeGoal goal(towards_the_word);
  EXPECT_EQ(search_with(goal, "s: [a-c]{12}", {.iterations = 20'000}).end, SearchResult::End::reached);
  EXPECT_TRUE(goal.seen.rbegin()->second.origin.starts_with("an edit of"));
}

TEST(Search, IsTheSameForAnyNumberOfWorkersWhenCounted) {
  FakeGoal alone(towards_the_word);
  FakeGoal together(towards_the_word);
  const SearchResult first = search_with(alone, "s: [a-z]{12}", {.iterations = 600}, 1);
  const SearchResult second = search_with(together, "s: [a-z]{12}", {.iterations = 600}, 5);
  EXPECT_EQ(first.inputs, 600U);
  EXPECT_EQ(first.next_run, second.next_run);
  for (const auto& [run, candidate] : alone.seen)
    EXPECT_EQ(candidate.input.text(), together.seen.at(run).input.text());
}

TEST(Search, RunsTheValidKnownCasesFirstAndThenEditsThem) {
  FakeGoal goal(passes);
  search_with(goal, "n: 1..9; a[n]: 1..1e9", {.iterations = 300}, 1,
              {"3\n123456789 987654321 555555555\n", "1\n0\n", "1\n7\n"});
  std::vector<std::string> known;
  for (const auto& [run, candidate] : goal.seen) {
    if (candidate.test != nullptr && run < 3) known.push_back(candidate.origin);
  }
  EXPECT_EQ(known, (std::vector<std::string>{"case 3", "case 1"}));
  EXPECT_TRUE(std::ranges::any_of(goal.seen, [](const auto& entry) {
    return entry.second.origin == "an edit of case 1" &&
           entry.second.input.text().find("987654321") != std::string::npos;
  }));
}

TEST(Search, TriesTheSizesBelowSeveralTimesBeforeTheLargest) {
  struct UntilMax : FakeGoal {
    using FakeGoal::FakeGoal;
    AttemptResult attempt(grade::Worker& worker, const Candidate& candidate) override {
      FakeGoal::attempt(worker, candidate);
      return {.ends_search = candidate.scale == input::Size::max().steps};
    }
  } goal(passes);
  ASSERT_EQ(search_with(goal, "a[9]: 1..1e18", {.budget = 1h}).end, SearchResult::End::reached);
  EXPECT_GE(std::ranges::count(goal.seen, 1000U, [](const auto& entry) { return entry.second.scale; }), 4);
}

TEST(Search, PacksSubTests) {
  FakeGoal goal(passes);
  EXPECT_GT(search_with(goal, "t: 1..1000; t times { a b: 1..100 }", {.iterations = 130}).subtests, 500U);
}

TEST(Search, EndsOnceNothingNewTurnsUp) {
  FakeGoal goal([](const std::string& input) {
    return AttemptResult{input == "3\n" ? AttemptResult::Kind::invalid : AttemptResult::Kind::checked};
  });
  const SearchResult result = search_with(goal, "n: 1..5", {.budget = 1h});
  EXPECT_EQ(result.end, SearchResult::End::no_more_inputs);
  EXPECT_EQ(result.inputs, 4U);
  EXPECT_EQ(result.refused, 1U);
}

TEST(Search, CutsShortAnAttemptThatOutlastsTheBudgetAndSaysSo) {
  FakeGoal goal([](const std::string& /*input*/) {
    for (int step = 0; step < 3000; ++step) {
      Deadline::throw_if_passed();
      std::this_thread::sleep_for(10ms);
    }
    return AttemptResult{};
  });
  const SearchResult result = search_with(goal, "n: 1..9", {.budget = 1ms});
  EXPECT_EQ(result.inputs, 0U);
  ASSERT_EQ(result.notes.size(), 1U);
  EXPECT_NE(result.notes[0].find("when the time ran out"), std::string::npos);
}

TEST(Corpus, KeepsOnlyTheBestInputForEachKey) {
  Corpus corpus;
  corpus.add({.origin = "first"}, std::vector<Feature>{{1, 5}, {2, 5}});
  EXPECT_FALSE(corpus.is_improved_by(std::vector<Feature>{{1, 5}, {2, 0}}));
  corpus.add({.origin = "second"}, std::vector<Feature>{{1, 6}});
  EXPECT_EQ(corpus.size(), 2U);
  corpus.add({.origin = "third"}, std::vector<Feature>{{2, 6}, {1, 0}});
  EXPECT_EQ(corpus.size(), 2U);
  EXPECT_EQ(corpus.best(1)->origin, "second");
  EXPECT_EQ(corpus.best(2)->origin, "third");
  EXPECT_EQ(corpus.best(3), nullptr);
}

TEST(Features, AreNewForANewBranchANewKindOfAnswerOrALargerOne) {
  const auto features = [](const char* answer, std::uint32_t hits) {
    return features_of({.ready = grade::ReadyCase(Blob("1 2\n")),
                        .output = Blob(answer),
                        .solution_coverage = {{{7, hits}}, hits}});
  };
  Corpus corpus;
  corpus.add({}, features("100\n", 4));
  EXPECT_FALSE(corpus.is_improved_by(features("99\n", 5)));
  EXPECT_TRUE(corpus.is_improved_by(features("101\n", 4)));
  EXPECT_TRUE(corpus.is_improved_by(features("-1\n", 4)));
  EXPECT_TRUE(corpus.is_improved_by(features("NO\n", 4)));
  EXPECT_TRUE(corpus.is_improved_by(features("100\n", 8)));
}

TEST(Features, CountAWordAnewInAMuchLongerInput) {
  const auto features = [](const char* input) {
    return features_of({.ready = grade::ReadyCase(Blob(input)), .output = Blob("Yes\n")});
  };
  Corpus corpus;
  corpus.add({}, features("1 1\n"));
  const auto is_new = [&](const char* input) {
    const Feature word = features(input).front();
    return corpus.is_improved_by({&word, 1});
  };
  EXPECT_FALSE(is_new("1 22\n"));
  EXPECT_TRUE(is_new("1 2 3 4 5 6\n"));
}

}  // namespace
}  // namespace judge::search
