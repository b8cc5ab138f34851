#include "commands/stress/shrinking.hpp"

#include <fmt/format.h>

#include "search/failure_search.hpp"

namespace judge::commands::stress {
namespace {

using search::ShrinkResult;

/// A bug that shows on a tiny input is sooner found afresh than by cutting down a long one.
ShrinkResult search_afresh(const search::ReferenceComparison& comparison,
                           const input::Description& description, search::ComparisonResult failure,
                           Duration budget, Observer& observer) {
  constexpr std::uint64_t fresh_inputs = 200;
  const search::SearchLimits limits{budget, fresh_inputs};
  search::FailureSearch goal(comparison, {limits}, observer);
  const auto source =
      search::inputs_for(comparison.context(), {.description = description,
                                                .limits = limits,
                                                .programs = {&comparison.solution(), comparison.reference()},
                                                .runs_known_cases = false,
                                                .largest_scale = [&] { return goal.largest_scale(); }});
  ShrinkResult result{.failure = std::move(failure)};
  try {
    const search::FailureSearchResult searched = goal.run(*source);
    if (searched.end == search::SearchResult::End::interrupted) result.end = ShrinkResult::End::interrupted;
    result.runs = searched.inputs;
    result.time = searched.time;
    if (searched.finding && searched.finding->failure.fails_with(result.failure.result.verdict) &&
        searched.finding->failure.ready.input.size() < result.failure.ready.input.size())
      result.failure = searched.finding->failure;
  } catch (const Error&) {
    return result;  // The description may be one that generation cannot meet.
  }
  return result;
}

ShrinkResult first_step(const search::ReferenceComparison& comparison, const ShrinkMeans& means,
                        search::ComparisonResult failure, const search::ShrinkLimits& limits,
                        Observer& observer) {
  constexpr ByteSize long_input = ByteSize::kibibytes(16);
  if (means.description == nullptr && means.further_seeds != nullptr)
    return search::shortest_failure(comparison, *means.further_seeds, std::move(failure), limits, observer);
  if (means.description != nullptr && means.may_search_afresh &&
      failure.ready.input.size() > long_input.bytes && !failure.fails_with(Verdict::time_limit))
    return search_afresh(comparison, *means.description, std::move(failure), limits.budget / 10, observer);
  return {.failure = std::move(failure)};
}

}  // namespace

bool can_shrink_text(const Problem& problem) {
  return !problem.validators.empty() || (problem.reference && grade::needs_answers(problem));
}

ShrinkResult shrink_failure(const search::ReferenceComparison& comparison, const ShrinkMeans& means,
                            search::ComparisonResult failure, const search::ShrinkLimits& limits,
                            std::vector<std::string>& notes, Observer& observer) {
  const Problem& problem = comparison.context().problem;
  if (failure.fails_with(Verdict::wrong_answer) && comparison.reference() == nullptr && !problem.interactor &&
      checker_programs(problem.checking).empty()) {
    notes.emplace_back("To shrink it, name a correct solution with --against.");
    return {.failure = std::move(failure)};
  }
  ShrinkResult first = first_step(comparison, means, std::move(failure), limits, observer);
  if (first.end == ShrinkResult::End::interrupted) return first;
  if (means.description == nullptr && !can_shrink_text(problem)) {
    notes.emplace_back(
        "To shrink it further, give --input-format, --validator or a correct solution with --against.");
    return first;
  }

  ShrinkResult result = means.description != nullptr
                            ? search::shrink(comparison, *means.description, first.failure, limits, observer)
                            : search::shrink_text(comparison, first.failure, limits, observer);
  if (means.description == nullptr && problem.validators.empty() &&
      result.failure.ready.input.hash() != first.failure.ready.input.hash()) {
    notes.push_back(
        fmt::format("The validity of the shrunk input was not checked, except that {} does not crash on it. "
                    "--input-format or --validator would keep it valid.",
                    comparison.reference()->solution.name));
  }
  result.runs += first.runs;
  result.time += first.time;
  result.seed = first.seed;
  return result;
}

}  // namespace judge::commands::stress
