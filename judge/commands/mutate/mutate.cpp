#include "commands/mutate/mutate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "commands/mutate/judge_mutants.hpp"
#include "formats/case_writer.hpp"
#include "search/killing_cases.hpp"
#include "suite/time_limit.hpp"

namespace judge::commands::mutate {
namespace {

/// The moment by which this share of the remaining time is used.
Clock::time_point part_way_to(Clock::time_point deadline, double share) {
  const Clock::time_point now = Clock::now();
  return now + scaled(std::chrono::duration_cast<Duration>(deadline - now), share);
}

/// Each stage leaves time for the next, so that a short budget still ends in findings. What the later ones do
/// not need goes to another pass.
class MutationRun {
 public:
  MutationRun(const grade::Context& context, const MutateRequest& request, MutateResult& result,
              Observer& observer)
      : context_(context), request_(request), result_(result), observer_(observer), builder_(context) {}

  /// Returns the cases that would kill the missed mutants.
  std::vector<suite::FoundCase> run() {
    constexpr int most_passes = 3;
    deadline_ = Clock::now() + request_.budget;
    result_.source = builder_.file();
    result_.mutants = builder_.describe();
    CaseQueue cases(context_, builder_.reference(), observer_);
    result_.cases = cases.size();
    for (int pass = 0; pass < most_passes && result_.count(Mutant::Status::not_reached) > 0; ++pass) {
      const std::size_t earlier = survivors_.size();
      for (SurvivingMutant& survivor :
           judge_mutants(context_, builder_, cases, result_.mutants,
                         part_way_to(deadline_, result_.could_search ? 0.7 : 1), observer_)) {
        numbers_.push_back(survivor.number);
        survivors_.push_back({std::move(survivor.built)});
      }
      if (result_.could_search && survivors_.size() > earlier)
        stress_test(std::span(survivors_).subspan(earlier));
    }
    result_.out_of_budget |= result_.count(Mutant::Status::not_reached) > 0;
    if (const input::Description* description = context_.inputs.description())
      search::shrink_counterexamples(context_, *description, survivors_, part_way_to(deadline_, 0.8),
                                     observer_);
    std::vector<suite::FoundCase> found;
    for (const search::KillingCase& each :
         search::choose_killing_cases(context_, survivors_, deadline_, observer_))
      found.push_back({each.ready, note_on(each)});
    return found;
  }

  /// Also after an interruption.
  void record_survivors() {
    for (std::size_t index = 0; index < survivors_.size(); ++index) {
      Mutant& mutant = result_.mutants[numbers_[index]];
      mutant.inputs_tried = survivors_[index].inputs_tried;
      mutant.counterexample = survivors_[index].counterexample;
      if (mutant.counterexample) mutant.status = Mutant::Status::missed;
    }
  }

 private:
  void stress_test(std::span<search::Suspect> survivors) {
    // Most survivors are right, and the wrong ones mostly fail early.
    constexpr std::size_t most_inputs = 2000;
    constexpr Duration most_time = std::chrono::seconds(10);
    const auto time_left = std::chrono::duration_cast<Duration>(part_way_to(deadline_, 0.7) - Clock::now());
    if (time_left <= Duration()) {
      result_.out_of_budget = true;
      return;
    }
    search::SourceOptions inputs{.generator = request_.generator,
                                 .seed = request_.seed,
                                 .limits = {.budget = std::min(time_left, most_time)},
                                 .programs = {&builder_.reference()}};
    if (const input::Description* description = context_.inputs.description())
      inputs.description = *description;
    const search::SearchResult searched =
        search::refute_each(context_, survivors, inputs, observer_, most_inputs);
    result_.out_of_budget |= searched.end == search::SearchResult::End::budget && time_left < most_time;
    if (searched.obstacle) result_.error = searched.obstacle;
    for (const std::string& note : searched.notes) observer_.note(note);
  }

  std::string note_on(const search::KillingCase& killing) const {
    const auto number_of = [&](std::size_t survivor) { return numbers_[survivor]; };
    const Mutant& first = result_.mutants[number_of(std::ranges::min(killing.kills, {}, number_of))];
    const std::size_t others = killing.kills.size() - 1;
    return fmt::format("catches {} in `{}`{}", first.change, clip(first.before, 70),
                       others > 0 ? ", and " + count_of(others, "other mutant") : "");
  }

  const grade::Context& context_;
  const MutateRequest& request_;
  MutateResult& result_;
  Observer& observer_;
  const MutantBuilder builder_;
  Clock::time_point deadline_;
  std::vector<search::Suspect> survivors_;
  std::vector<std::size_t> numbers_;  ///< Of the survivors among the mutants.
};

}  // namespace

std::size_t MutateResult::count(Mutant::Status status) const {
  return static_cast<std::size_t>(std::ranges::count(mutants, status, &Mutant::status));
}

MutateResult mutate(grade::Context& context, const MutateRequest& request, Observer& observer) {
  const Problem& problem = context.problem;
  if (std::ranges::all_of(problem.cases, &Case::reference_only)) {
    throw Error(fmt::format("{} has no cases to judge mutants by", problem.name), "add one with `judge add`");
  }
  if (request.save) formats::require_writable(problem);
  const Clock::time_point start = Clock::now();
  MutateResult result{.problem = problem.name,
                      .could_search = request.generator || context.inputs.description() != nullptr,
                      .budget = request.budget};
  grade::build_validators(context, observer);
  suite::settle_time_limit(context, observer);
  observer.progress("building the reference");
  MutationRun run(context, request, result, observer);
  std::vector<suite::FoundCase> found;
  try {
    found = run.run();
  } catch (const Cancelled&) {
    result.interrupted = true;
  }
  run.record_survivors();
  result.cases_needed = found.size();
  try {
    if (request.save) result.saved = suite::save_and_lock(context, found, request.group);
  } catch (const Error& error) {
    result.error = error;
  }
  result.time = time_since(start);
  observer.rest();
  return result;
}

std::optional<Error> error_of(const MutateResult& result) {
  using enum Mutant::Status;
  if (result.error || result.interrupted || result.count(missed) > 0) return result.error;
  const std::size_t built = result.built();
  if (built == 0) return Error("nothing was checked: no mutant of the reference could be made");
  const auto untried =
      static_cast<std::size_t>(std::ranges::count_if(result.mutants, [&](const Mutant& mutant) {
        return mutant.status == not_reached ||
               (mutant.status == undecided && result.could_search && mutant.inputs_tried == 0);
      }));
  if (untried == 0) return std::nullopt;
  const std::string what = untried == built ? "nothing was checked"
                                            : fmt::format("{} of {} mutants {} not checked", untried, built,
                                                          untried == 1 ? "was" : "were");
  if (!result.out_of_budget && result.count(not_reached) == 0)
    return Error(what + ": the reference answered no input of the stress test");
  return Error(what + ": the budget ran out first", "raise it with --budget");
}

ExitStatus exit_status_of(const MutateResult& result) {
  if (result.interrupted) return ExitStatus::interrupted;
  if (error_of(result)) return ExitStatus::could_not_judge;
  return result.count(Mutant::Status::missed) > 0 ? ExitStatus::found_failure : ExitStatus::fine;
}

}  // namespace judge::commands::mutate
