#include "commands/profile/report.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "commands/profile/plot.hpp"

namespace judge::commands::profile {
namespace {

using namespace std::chrono_literals;
using testing::StartsWith;

ProfileResult result_after(std::size_t inputs) {
  ProfileResult result{.time_limit = 1s, .slowest = SlowestInput{}, .inputs_tried = inputs};
  result.slowest->result.verdict = Verdict::skipped;
  result.slowest->result.cpu_time = 100ms;
  return result;
}

std::string message_of(const ProfileResult& result) { return to_json(result).at("message"); }

TEST(ProfileReport, DoesNotReassureFromGuessedBounds) {
  ProfileResult result = result_after(40);
  result.guessed = {"n"};
  EXPECT_THAT(message_of(result), StartsWith("It cannot tell: the bounds of n are guessed"));
  EXPECT_EQ(exit_status_of(result), ExitStatus::could_not_judge);
}

TEST(ProfileReport, ReassuresOnlyFromEnoughInputs) {
  EXPECT_EQ(message_of(result_after(40)),
            "It looks fast enough: none of 40 inputs needs more than 10% of the limit.");
  EXPECT_EQ(exit_status_of(result_after(40)), ExitStatus::fine);

  ProfileResult few = result_after(5);
  EXPECT_THAT(message_of(few), StartsWith("It cannot tell: only 5 inputs"));
  EXPECT_EQ(exit_status_of(few), ExitStatus::could_not_judge);
  few.ran_out_of_inputs = true;
  EXPECT_EQ(exit_status_of(few), ExitStatus::fine);
}

TEST(ProfileReport, NeedsOnlyOneInputToShowATimeOut) {
  ProfileResult result = result_after(1);
  result.slowest->result.verdict = Verdict::time_limit;
  EXPECT_THAT(message_of(result), StartsWith("It cannot pass"));
  EXPECT_EQ(exit_status_of(result), ExitStatus::found_failure);
}

Curve linear_curve() {
  Curve curve{.variable = "n", .bound = 1280};
  for (int n = 10; n <= 1280; n *= 2) curve.points.push_back({static_cast<double>(n), n / 1280.0});
  curve.growth = {.form = Growth::Form::power, .exponent = 1, .last = curve.points.back()};
  return curve;
}

TEST(ProfileReport, DrawsThePlotAndNamesTheGrowth) {
  ProfileResult result = result_after(40);
  result.curves.by_importance = {linear_curve()};
  testing::internal::CaptureStdout();
  Terminal terminal(report::Coloring::never);
  print(terminal, result);
  const std::string text = testing::internal::GetCapturedStdout();

  EXPECT_THAT(text, testing::ContainsRegex("\\|o[ .]*\n +\\+-+\n +n = 10 +1,280\n"));
  EXPECT_THAT(text, testing::HasSubstr("n  linear"));
}

TEST(Plot, PutsThePointsOfAPowerOnADiagonal) {
  const std::vector<std::string> lines = plot(linear_curve(), 48);

  ASSERT_EQ(lines.size(), 10U);
  for (std::size_t row = 0; row < 8; ++row) {
    EXPECT_EQ(lines[row].find('o'), 11 + 5 * (7 - row)) << lines[row];
    EXPECT_EQ(lines[row].find('o'), lines[row].rfind('o')) << lines[row];
  }
  EXPECT_THAT(lines[0], testing::HasSubstr(rough_time(1) + " |"));
  EXPECT_THAT(lines[9], testing::MatchesRegex(" +n = 10 +1,280"));
}

}  // namespace
}  // namespace judge::commands::profile
