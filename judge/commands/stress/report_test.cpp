#include "commands/stress/report.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace judge::commands::stress {
namespace {

using namespace std::chrono_literals;

std::string text_of(const StressResult& result) {
  ::testing::internal::CaptureStdout();
  Terminal terminal(report::Coloring::never);
  print(terminal, result);
  return ::testing::internal::GetCapturedStdout();
}

StressResult pass_on(std::size_t inputs, std::size_t checked) {
  StressResult result{.solution = "a.cpp", .reference = "brute.py"};
  search::FailureSearchResult& searched = result.searched.emplace();
  searched.time = 10s;
  searched.inputs = inputs;
  searched.checked = checked;
  searched.largest = {2048};
  return result;
}

StressResult failure_at(std::uint64_t run, const char* input) {
  StressResult result = pass_on(4, 4);
  search::ComparisonResult failure{.kind = search::ComparisonResult::Kind::failed,
                                   .ready = grade::ReadyCase(Blob(input))};
  failure.result.verdict = Verdict::wrong_answer;
  failure.result.message = "expected 1, got 2";
  result.counterexample = {.finding = {failure, {.origin = "an edit of case sample/1", .run = run}},
                           .first_size = {40},
                           .shrinking = search::ShrinkResult{.runs = 12, .time = 2s}};
  return result;
}

StressResult merged(const std::vector<StressResult>& parts) {
  std::vector<Json> reports;
  reports.reserve(parts.size());
  for (const StressResult& part : parts) reports.emplace_back(shard_json(part, {}))["error"] = nullptr;
  return stress_from_shards(reports);
}

TEST(StressReport, SaysHowMuchOfAPassWasCompared) {
  StressResult result = pass_on(1200, 900);
  result.searched->reference_limits = "brute.py is too slow for a few inputs";
  result.notes = {"No input of size max could be generated."};
  EXPECT_EQ(text_of(result),
            "No failure on 1,200 distinct inputs of up to 2 KiB in 10 s.\n"
            "brute.py is too slow for a few inputs.\n"
            "900 were compared; the other 300 ran alone, for crashes and exceeded limits.\n"
            "No input of size max could be generated.\n");
  EXPECT_EQ(exit_status_of(result), ExitStatus::fine);
}

TEST(StressReport, SaysThatACheckerRanWhereThereIsNoReference) {
  StressResult result = pass_on(20, 0);
  result.reference.clear();
  EXPECT_EQ(text_of(result).find("checker"), std::string::npos);
  result.has_checker_program = true;
  EXPECT_NE(text_of(merged({result})).find("the checker accepted each output"), std::string::npos);
}

TEST(StressReport, DoesNotCallItAPassIfNothingWasComparedOrSomethingWasInTheWay) {
  StressResult blocked = pass_on(1, 1);
  blocked.error = Error("the generator gen.c ignores its seed");
  for (const StressResult& result : {pass_on(30, 0), blocked}) {
    EXPECT_TRUE(text_of(result).starts_with("SKIP: ")) << text_of(result);
    EXPECT_EQ(exit_status_of(result), ExitStatus::could_not_judge);
  }
}

TEST(StressReport, SaysWhereAFindingCameFromAndWhatShrinkingDid) {
  EXPECT_EQ(text_of(failure_at(3, "1\n")),
            "WA for a.cpp\n  expected 1, got 2\n\n"
            "Found after 4 distinct inputs of up to 2 KiB in 10 s (an edit of case sample/1).\n"
            "Shrunk from 40 B to 2 B (12 runs, 2 s).\n");
}

TEST(StressShards, AddUpTheirCountsAndSayEachNoteOnce) {
  StressResult one = pass_on(10, 8);
  StressResult other = pass_on(5, 5);
  one.notes = {"Both say this."};
  other.notes = {"Both say this.", "One says this."};
  const StressResult whole = merged({one, other});
  EXPECT_EQ(whole.searched->inputs, 15U);
  EXPECT_EQ(whole.searched->checked, 13U);
  EXPECT_EQ(whole.searched->time, 10s);
  EXPECT_EQ(whole.notes, other.notes);
}

TEST(StressShards, GiveTheFindingThatComesFirstInTheWholeSeries) {
  const StressResult whole = merged({failure_at(25, "late\n"), pass_on(3, 3), failure_at(12, "early\n")});
  EXPECT_EQ(whole.counterexample->finding.failure.ready.input.text(), "early\n");
  EXPECT_EQ(whole.counterexample->finding.first.origin, "an edit of case sample/1");
  EXPECT_EQ(whole.counterexample->shrinking->runs, 12U);
  EXPECT_EQ(exit_status_of(whole), ExitStatus::found_failure);
}

}  // namespace
}  // namespace judge::commands::stress
