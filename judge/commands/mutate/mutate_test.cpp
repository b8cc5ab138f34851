#include "commands/mutate/mutate.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "commands/mutate/report.hpp"
#include "search/killing_cases.hpp"

namespace judge::commands::mutate {
namespace {

using enum Mutant::Status;

MutateResult result_with(const std::vector<Mutant::Status>& statuses, std::size_t inputs_tried = 50) {
  MutateResult result{.source = "a.cpp"};
  for (const Mutant::Status status : statuses) {
    Mutant& mutant = result.mutants.emplace_back(Mutant{.line = 3, .change = "< to <=", .status = status});
    if (status == killed) mutant.killer = "sample/1";
    if (status == undecided) mutant.inputs_tried = inputs_tried;
    if (status != missed) continue;
    mutant.counterexample = {grade::ReadyCase(Blob(std::string("7\n"))), {}};
    mutant.counterexample->result.verdict = Verdict::wrong_answer;
  }
  return result;
}

TEST(Mutate, PassesOnlyWhenEveryMutantWasTried) {
  EXPECT_EQ(exit_status_of(result_with({killed, undecided, not_compiled})), ExitStatus::fine);
  EXPECT_EQ(exit_status_of(result_with({killed, missed, not_reached})), ExitStatus::found_failure);
  EXPECT_EQ(exit_status_of(result_with({not_reached, not_reached})), ExitStatus::could_not_judge);
  EXPECT_EQ(exit_status_of(result_with({killed, not_reached})), ExitStatus::could_not_judge);
  EXPECT_EQ(exit_status_of(result_with({killed, undecided}, 0)), ExitStatus::could_not_judge);
  EXPECT_EQ(exit_status_of(result_with({not_compiled, same_binary})), ExitStatus::could_not_judge);
}

TEST(Mutate, SaysWhyItCannotPass) {
  EXPECT_STREQ(error_of(result_with({not_reached})).value().what(),
               "nothing was checked: the budget ran out first");
  EXPECT_STREQ(error_of(result_with({killed, not_reached, undecided}, 0)).value().what(),
               "2 of 3 mutants were not checked: the budget ran out first");
}

TEST(Mutate, NeedsNoStressTestWhereThereAreNoInputsForOne) {
  MutateResult result = result_with({killed, undecided}, 0);
  result.could_search = false;
  EXPECT_EQ(exit_status_of(result), ExitStatus::fine);
}

TEST(Mutate, ListsEachMutantThatWasBuiltWithItsEvidence) {
  const Json json = to_json(result_with({killed, not_compiled, missed, undecided, not_reached}));
  const Json& mutants = json.at("mutants");
  ASSERT_EQ(mutants.size(), 4U);
  EXPECT_EQ(mutants[0].at("case"), "sample/1");
  EXPECT_EQ(mutants[1].at("status"), "missed");
  EXPECT_EQ(mutants[1].at("input"), "7\n");
  EXPECT_EQ(mutants[2].at("inputs_tried"), 50);
  EXPECT_EQ(mutants[3].at("reached"), false);
  EXPECT_EQ(json.at("not_compiled"), 1);
}

TEST(Mutate, KeepsFewCasesThatKillEveryMissedMutant) {
  const auto killing = [](std::string input, std::vector<std::size_t> kills) {
    return search::KillingCase{grade::ReadyCase(Blob(std::move(input))), std::move(kills)};
  };
  const auto chosen = search::greedy_cover({killing("a", {0}), killing("b", {0, 1, 2}), killing("c", {2, 3}),
                                            killing("d", {3}), killing("e", {})});
  ASSERT_EQ(chosen.size(), 2U);
  EXPECT_EQ(chosen[0].ready.input.text(), "b");
  EXPECT_EQ(chosen[1].ready.input.text(), "c");
  EXPECT_EQ(chosen[1].kills, std::vector<std::size_t>{3});
}

}  // namespace
}  // namespace judge::commands::mutate
