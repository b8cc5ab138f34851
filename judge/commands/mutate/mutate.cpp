#include "commands/mutate/mutate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "commands/mutate/culling.hpp"
#include "commands/mutate/pursuit.hpp"
#include "commands/mutate/saving.hpp"
#include "formats/case_writer.hpp"
#include "suite/time_limit.hpp"

namespace judge::commands::mutate {
namespace {

/// The moment by which this share of the remaining time is used.
Clock::time_point part_way_to(Clock::time_point deadline, double share) {
  const Clock::time_point now = Clock::now();
  return now + scaled(std::chrono::duration_cast<Duration>(deadline - now), share);
}

// Each stage leaves time for the next, so that a short budget still ends in findings. What the later ones
// do not need goes to another pass.
std::vector<Remedy> find_remedies(const grade::Context& context, const MutateRequest& request,
                                  Clock::time_point deadline, MutateResult& result, Observer& observer) {
  constexpr int most_passes = 3;
  observer.progress("building the reference");
  const Subject subject(context);
  result.source = subject.file();
  result.mutants = subject.describe();
  Gauntlet gauntlet(context, subject.reference(), observer);
  result.cases = gauntlet.size();

  std::vector<Survivor> survivors;
  for (int pass = 0; pass < most_passes && result.count(Mutant::Status::not_reached) > 0; ++pass) {
    const Clock::time_point end_of_culling = part_way_to(deadline, result.could_search ? 0.7 : 1);
    std::vector<Survivor> more = cull(context, subject, gauntlet, result.mutants, end_of_culling, observer);
    if (result.could_search && !pursue(context, request, more, part_way_to(deadline, 0.7), observer))
      result.out_of_budget = true;
    std::ranges::move(more, std::back_inserter(survivors));
  }
  result.out_of_budget |= result.count(Mutant::Status::not_reached) > 0;
  shrink_witnesses(context, survivors, part_way_to(deadline, 0.8), observer);
  return choose_remedies(context, survivors, deadline, observer);
}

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
  std::vector<Remedy> remedies;
  try {
    suite::settle_time_limit(context, observer);
    remedies = find_remedies(context, request, start + request.budget, result, observer);
  } catch (const Cancelled&) {
    if (result.mutants.empty()) throw;
    result.interrupted = true;
  }
  result.cases_needed = remedies.size();
  try {
    if (request.save && !remedies.empty()) save_remedies(context, remedies, request.group, result);
  } catch (const Error& error) {
    result.error = error;
  }
  result.time = time_since(start);
  observer.rest();
  return result;
}

ExitStatus exit_status_of(const MutateResult& result) {
  if (result.interrupted) return ExitStatus::interrupted;
  if (result.error) return ExitStatus::could_not_judge;
  return result.count(Mutant::Status::missed) > 0 ? ExitStatus::found_failure : ExitStatus::fine;
}

}  // namespace judge::commands::mutate
