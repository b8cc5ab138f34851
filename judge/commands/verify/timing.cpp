#include "commands/verify/timing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "commands/verify/needed_cases.hpp"
#include "suite/time_limit.hpp"

namespace judge::commands::verify {
namespace {

double share_of_limit(const grade::CaseResult& result) {
  return result.ran ? seconds_in(result.cpu_time) / seconds_in(result.time_limit) : 0;
}

grade::CaseResult nearest_to_limit(const suite::SolutionResult& judged) {
  const auto is_further = [](const auto& left, const auto& right) {
    return share_of_limit(left) < share_of_limit(right);
  };
  const auto nearest = std::max_element(judged.cases.begin(), judged.cases.end(), is_further);
  return nearest == judged.cases.end() ? grade::CaseResult() : *nearest;
}

bool must_stay_in_time(const Expectation& expected, const VerifiedSolution& solution) {
  const bool may_time_out = std::ranges::count(expected.allowed, Verdict::time_limit) > 0;
  return solution.judged.total.verdict == Verdict::accepted && solution.judged.deciding_case() == nullptr &&
         !solution.unmet && !may_time_out && !expected.partial;
}

bool only_just_times_out(const suite::SolutionResult& judged) {
  const auto narrow = std::ranges::count_if(judged.cases, is_narrow_timeout);
  return narrow > 0 &&
         narrow == std::ranges::count(judged.cases, Verdict::time_limit, &grade::CaseResult::verdict);
}

}  // namespace

std::vector<GroupTiming> timings_by_group(const Problem& problem, const suite::SolutionResult& judged) {
  std::vector<GroupTiming> timings;
  std::map<std::size_t, std::size_t> position_of;
  auto next = judged.cases.begin();
  for (const Case& test : problem.cases) {
    if (test.reference_only) continue;
    const auto [position, is_new] = position_of.emplace(test.group, timings.size());
    if (is_new) timings.push_back({problem.groups.at(test.group).name});
    if (next == judged.cases.end()) continue;

    const grade::CaseResult& result = *next++;
    GroupTiming& timing = timings[position->second];
    if (!is_failure(timing.verdict) && result.verdict != Verdict::skipped) timing.verdict = result.verdict;
    if (result.ran) timing.slowest = std::max(timing.slowest.value_or(Duration()), result.cpu_time);
  }
  return timings;
}

TimingRole timing_role_of(const Expectation& expected, const VerifiedSolution& solution) {
  if (must_time_out(expected) && only_just_times_out(solution.judged)) return TimingRole::nearly_passes;
  return must_stay_in_time(expected, solution) ? TimingRole::must_fit : TimingRole::irrelevant;
}

std::optional<Finding> timing_warning(const VerifiedSolution& solution) {
  if (solution.timing_role == TimingRole::irrelevant) return std::nullopt;
  const grade::CaseResult slowest = nearest_to_limit(solution.judged);
  if (share_of_limit(slowest) <= 0.5) return std::nullopt;
  const std::string how =
      solution.timing_role == TimingRole::must_fit
          ? "is accepted, but needs over half"
          : fmt::format("should be too slow, but is within {} times",
                        slowest.patience > 1 ? slowest.patience : Policies().slowness_margin);
  return Finding{.test = slowest.name,
                 .message = fmt::format("{} {} the time limit: {} against {}", solution.judged.solution, how,
                                        to_string(slowest.cpu_time), to_string(slowest.time_limit))};
}

std::optional<Duration> suggest_time_limit(const VerifiedProblem& problem) {
  std::optional<Duration> slowest_right;
  Duration quickest_slow = Duration::max();
  for (const VerifiedSolution& solution : problem.solutions) {
    // Going by the share allows for a language's multiplier and a case's own limit.
    const Duration time = scaled(problem.time_limit, share_of_limit(nearest_to_limit(solution.judged)));
    if (solution.timing_role == TimingRole::nearly_passes) quickest_slow = std::min(quickest_slow, time);
    if (solution.timing_role == TimingRole::must_fit)
      slowest_right = std::max(slowest_right.value_or(time), time);
  }
  if (!slowest_right) return std::nullopt;
  constexpr std::chrono::milliseconds step(500);
  const Duration roomy = suite::derive_time_limit({3, step}, *slowest_right);
  return scaled(roomy, Policies().slowness_margin) <= quickest_slow
             ? roomy
             : suite::derive_time_limit({2, step}, *slowest_right);
}

}  // namespace judge::commands::verify
