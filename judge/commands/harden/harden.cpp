#include "commands/harden/harden.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "commands/harden/expectations.hpp"
#include "commands/profile/hash_tables.hpp"
#include "commands/profile/search.hpp"
#include "search/killing_cases.hpp"
#include "suite/build_all.hpp"
#include "suite/input_file.hpp"
#include "suite/run_cases.hpp"
#include "suite/time_limit.hpp"

namespace judge::commands::harden {
namespace {

using namespace std::chrono_literals;

std::vector<grade::BuiltSolution> build_failing_solutions(const grade::Context& context,
                                                          const program::BuildOptions& options,
                                                          Observer& observer) {
  std::vector<suite::BuildRequest> requests;
  for (const Solution& solution : context.problem.solutions) {
    if (is_expected_to_fail(solution.expected)) requests.push_back({solution, options, true});
  }
  if (requests.empty()) {
    throw Error(fmt::format("{} has no solution that is expected to fail", context.problem.name),
                "list them in problem.yaml, as in `solutions: {greedy.cpp: WA, brute.cpp: TLE}`, or use "
                "`judge mutate`");
  }
  std::vector<grade::BuiltSolution> solutions = suite::build_all(context, requests, observer);
  std::erase_if(solutions, [&](const grade::BuiltSolution& built) {
    if (built.compiled()) return false;
    observer.warn({{},
                   fmt::format("{} is left out: {}", built.solution.name,
                               built.unavailable.empty() ? "it does not compile" : built.unavailable)});
    return true;
  });
  if (solutions.empty()) throw Error("none of the solutions that are expected to fail could be built");
  return solutions;
}

class Hardener {
 public:
  Hardener(const grade::Context& context, const HardenRequest& request, HardenResult& result,
           Observer& observer)
      : context_(context),
        problem_(context.problem),
        request_(request),
        result_(result),
        observer_(observer),
        solutions_(build_failing_solutions(context, request.build, observer)),
        failed_(solutions_.size()),
        inputs_tried_(solutions_.size()) {}

  void judge_on_the_cases() {
    suite::RunPlan plan{.built_solutions = solutions_};
    std::vector<search::KillingCase> kills;
    for (const Case& test : problem_.cases) {
      if (!test.reference_only) plan.cases.push_back(kills.size());
      kills.push_back({grade::ReadyCase({}, &test)});
    }
    plan.grade = [&](grade::Worker& worker, std::size_t solution, const grade::ReadyCase& ready) {
      return grade_case(context_, worker, solutions_[solution], ready, {.explain = false});
    };
    std::optional<Error> fault;
    plan.record = [&](std::size_t solution, std::size_t test, const grade::CaseResult& judged) {
      if (judged.verdict == Verdict::judge_error)
        fault = Error(fmt::format("{} cannot be judged: {}", problem_.cases[test].name, judged.message));
      if (!is_failure(judged.verdict)) return;
      failed_[solution].insert(problem_.cases[test].group);
      // In another subtask, stopping the same solution is worth something else.
      const std::size_t scope = scopes_of(problem_).front() ? problem_.cases[test].group : 0;
      kills[test].kills.push_back(scope * solutions_.size() + solution);
    };
    suite::run_cases(context_, plan, observer_);
    if (fault) throw Error(*fault);

    const std::vector<search::KillingCase> needed = search::greedy_cover(std::move(kills));
    for (const std::size_t index : plan.cases) {
      const Case& test = problem_.cases[index];
      if (std::ranges::none_of(needed,
                               [&](const search::KillingCase& each) { return each.ready.test == &test; }))
        result_.redundant.push_back(test.name);
    }
    result_.solutions = solutions_.size();
    result_.stopped_already = solutions_.size() - survivors().size();
  }

  /// What one scope does not use of its time goes to the later ones.
  void search_every_scope() {
    const Clock::time_point deadline = Clock::now() + request_.budget;
    const std::vector<Scope> scopes = scopes_of(problem_);
    for (auto scope = scopes.begin(); scope != scopes.end(); ++scope) {
      const auto left = std::count_if(scope, scopes.end(), [&](Scope each) { return !due_in(each).empty(); });
      if (!due_in(*scope).empty()) search_within(*scope, Clock::now() + (deadline - Clock::now()) / left);
    }
  }

  std::vector<Survivor> survivors() const {
    std::vector<Survivor> found;
    for (std::size_t index = 0; index < solutions_.size(); ++index) {
      const Solution& solution = solutions_[index].solution;
      if (!survives(problem_, solution.expected, failed_[index])) continue;
      Survivor& survivor = found.emplace_back(Survivor{solution.name, {}, inputs_tried_[index]});
      for (const Scope scope : scopes_of(problem_)) {
        if (scope && needs_search(problem_, solution.expected, failed_[index], scope))
          survivor.subtasks.push_back(problem_.groups[*scope].name);
      }
    }
    return found;
  }

 private:
  std::vector<std::size_t> due_in(Scope scope) const {
    std::vector<std::size_t> due;
    for (std::size_t index = 0; index < solutions_.size(); ++index) {
      if (needs_search(problem_, solutions_[index].solution.expected, failed_[index], scope))
        due.push_back(index);
    }
    return due;
  }

  static Duration share_until(Clock::time_point deadline, std::size_t searches) {
    const auto left = std::chrono::duration_cast<Duration>(deadline - Clock::now());
    return std::max<Duration>(left / static_cast<int>(searches), 100ms);
  }

  void search_within(Scope scope, Clock::time_point deadline) {
    const std::vector<Verdict> of_cost = {Verdict::time_limit, Verdict::memory_limit};
    const input::Description* description =
        scope ? context_.inputs.description_for({.group = *scope}) : context_.inputs.description();
    std::vector<std::size_t> due = due_in(scope);
    // A generator's inputs may be what a slow solution needs too.
    const auto may_be_wrong = [&](std::size_t index) {
      return request_.generator || !expects_only(solutions_[index].solution.expected, of_cost);
    };
    const std::size_t wrong = std::stable_partition(due.begin(), due.end(), may_be_wrong) - due.begin();
    std::vector<search::Suspect> suspects;
    std::vector<search::Suspect*> slow;
    suspects.reserve(due.size());
    for (const std::size_t index : due) {
      suspects.push_back({solutions_[index]});
      if (description != nullptr && allows_one_of(solutions_[index].solution.expected, of_cost))
        slow.push_back(&suspects.back());
    }

    // The slow ones first, as most of them fall to the first large input. The wrong ones share one search.
    for (std::size_t done = 0; done < slow.size(); ++done)
      look_for_slow_input(*slow[done], *description, share_until(deadline, slow.size() - done + wrong));
    const std::span<search::Suspect> to_refute = std::span(suspects).first(wrong);
    if (!std::ranges::all_of(to_refute,
                             [](const search::Suspect& each) { return each.counterexample.has_value(); })) {
      search::SourceOptions inputs{
          .description = description != nullptr ? std::optional(*description) : std::nullopt,
          .generator = request_.generator,
          .seed = request_.seed,
          .limits = {.budget = share_until(deadline, 1)},
          .programs = {context_.reference.built(context_.session.workers.first())}};
      for (const search::Suspect& suspect : to_refute) inputs.programs.push_back(&suspect.built);
      const search::SearchResult searched = search::refute_each(context_, to_refute, inputs, observer_);
      if (searched.obstacle) result_.error = searched.obstacle;
    }
    if (description != nullptr)
      search::shrink_counterexamples(context_, *description, suspects, Clock::now() + 10s, observer_);
    for (search::Suspect& suspect : suspects) {
      if (scope && suspect.counterexample && !admits(*scope, suspect.counterexample->ready.input))
        suspect.counterexample.reset();
    }
    for (const search::KillingCase& each :
         search::choose_killing_cases(context_, suspects, Clock::now() + 10s, observer_))
      keep(each, scope, suspects, due);
    for (std::size_t at = 0; at < due.size(); ++at) inputs_tried_[due[at]] += suspects[at].inputs_tried;
  }

  /// The searches hold to the description, but a generator does not, and a package's subtasks are known only
  /// to its validators.
  bool admits(std::size_t subtask, const Blob& text) const {
    const auto member = std::ranges::find(problem_.cases, subtask, &Case::group);
    const input::Description* description = context_.inputs.description_for({.group = subtask});
    return (description == nullptr || !description->validate(text.view().bytes())) &&
           !context_.inputs.validators_objection(context_.session.workers.first(), text,
                                                 member != problem_.cases.end() ? &*member : nullptr);
  }

  void look_for_slow_input(search::Suspect& suspect, const input::Description& description, Duration budget) {
    // A case on which it is only just too slow would let it pass now and then, so the search aims higher.
    const Duration limit = grade::time_limit_for(problem_, suspect.built, nullptr);
    profile::Timer timer =
        profile::timer_for(context_, suspect.built, request_.build, description, request_.seed, observer_);
    timer.run = [run = timer.run, limit](const Blob& input, std::optional<Duration> own) {
      return run(input, own.value_or(scaled(limit, 1.5)));
    };
    const profile::SlowestSearch searched =
        profile::find_slowest(context_, timer, profile::time_large_input(timer, budget),
                              profile::collisions_for(context_, suspect.built, request_.build), budget);
    suspect.inputs_tried += searched.inputs;
    if (!searched.slowest.timing.failed() && searched.slowest.timing.cpu_time <= limit) return;

    grade::Worker& worker = context_.session.workers.first();
    grade::ReadyCase ready(searched.slowest.input);
    const grade::BuiltSolution& reference = *context_.reference.built(worker);
    const auto [execution, answer] = context_.reference.attempt(
        worker, ready, {.time_limit = grade::time_limit_for(problem_, reference, nullptr)});
    if (!execution.ended_well()) {
      return observer_.warn(
          {{},
           fmt::format("an input that stops {} is left out: {}", suspect.built.solution.name,
                       describe_failure(reference, execution.outcome))});
    }
    if (answer) ready.answer = Blob(answer->text());
    const grade::CaseResult judged = grade_case(context_, worker, suspect.built, ready, {.explain = false});
    if (is_failure(judged.verdict) && judged.verdict != Verdict::judge_error)
      suspect.counterexample = {ready, judged};
  }

  void keep(const search::KillingCase& killing, Scope scope, const std::vector<search::Suspect>& suspects,
            const std::vector<std::size_t>& due) {
    StoppingCase& added = result_.cases.emplace_back(StoppingCase{.found = {killing.ready}});
    std::vector<std::string> names;
    for (const std::size_t at : killing.kills) {
      const search::Suspect& suspect = suspects[at];
      names.push_back(suspect.built.solution.name);
      added.stops.push_back({names.back(), suspect.counterexample ? suspect.counterexample->result.verdict
                                                                  : Verdict::wrong_answer});
      failed_[due[at]].insert(scope.value_or(problem_.groups.size()));
    }
    added.found.note = "stops " + join_some(names, 4);
    if (scope) added.found.subtask = problem_.groups[*scope].name;
    added.file = suite::keep_input(context_.session.cache, killing.ready.input);
  }

  const grade::Context& context_;
  const Problem& problem_;
  const HardenRequest& request_;
  HardenResult& result_;
  Observer& observer_;
  const std::vector<grade::BuiltSolution> solutions_;
  std::vector<Groups> failed_;  ///< By solution, like the next.
  std::vector<std::size_t> inputs_tried_;
};

}  // namespace

HardenResult harden(grade::Context& context, const HardenRequest& request, Observer& observer) {
  const Problem& problem = context.problem;
  if (context.inputs.description() == nullptr && !request.generator) {
    throw Error(
        "harden makes its own inputs, and the problem does not describe them",
        "pass --input-format 'n: 1..1e5; a[n]: 1..1e9' or --generator, or add input_format to problem.yaml");
  }
  if (!problem.reference) {
    throw Error(fmt::format("{} has no reference solution to give the answers", problem.name),
                "name one in problem.yaml, as in `reference: a.cpp`");
  }
  if (request.save) formats::require_writable(problem);
  const Clock::time_point start = Clock::now();
  grade::build_validators(context, observer);
  suite::settle_time_limit(context, observer);
  HardenResult result{.problem = problem.name};
  Hardener hardener(context, request, result, observer);
  hardener.judge_on_the_cases();
  try {
    hardener.search_every_scope();
    std::vector<suite::FoundCase> found;
    found.reserve(result.cases.size());
    for (const StoppingCase& each : result.cases) found.push_back(each.found);
    if (request.save) result.saved = suite::save_and_lock(context, found, request.name);
  } catch (const Cancelled&) {
    result.interrupted = true;
  } catch (const Error& error) {
    result.error = error;
  }
  result.survivors = hardener.survivors();
  result.time = time_since(start);
  observer.rest();
  return result;
}

ExitStatus exit_status_of(const HardenResult& result) {
  if (result.interrupted) return ExitStatus::interrupted;
  if (result.error) return ExitStatus::could_not_judge;
  const bool is_hard = result.survivors.empty() && result.saved.cases.size() == result.cases.size();
  return is_hard ? ExitStatus::fine : ExitStatus::found_failure;
}

}  // namespace judge::commands::harden
