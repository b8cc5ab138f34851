#include "suite/submit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "grade/fingerprint.hpp"
#include "suite/build_all.hpp"
#include "suite/case_digest.hpp"
#include "suite/diagnose_crash.hpp"
#include "suite/input_file.hpp"
#include "suite/lax_checker.hpp"
#include "suite/lock_check.hpp"
#include "suite/result_cache.hpp"
#include "suite/run_cases.hpp"
#include "suite/scorecard.hpp"
#include "suite/shared_state.hpp"
#include "suite/subtest.hpp"
#include "suite/time_limit.hpp"

namespace judge::suite {
namespace {

constexpr std::uint64_t smallest_input_worth_shrinking = 48;

/// The cases that fall to one solution here. Pairs of solution and case are dealt to the shards in turn.
std::vector<std::size_t> share_of(const std::vector<std::size_t>& order, std::size_t built,
                                  const Shard& shard) {
  std::vector<std::size_t> share;
  for (std::size_t position = 0; position < order.size(); ++position) {
    if (shard.owns(built * order.size() + position)) share.push_back(order[position]);
  }
  return share;
}

std::vector<grade::BuiltSolution> build_solutions(const grade::Context& context, const SubmitRequest& request,
                                                  SubmitObserver& observer) {
  std::vector<BuildRequest> entries;
  entries.reserve(request.solutions.size());
  for (const Solution& solution : request.solutions)
    entries.push_back({solution, request.build, request.solutions.size() > 1});
  std::vector<grade::BuiltSolution> built_solutions = build_all(context, entries, observer);
  for (const grade::BuiltSolution& built : built_solutions) observer.solution_built(built.build);
  return built_solutions;
}

/// Whether `verify` may hold results of it.
bool is_listed(const Problem& problem, const grade::BuiltSolution& built) {
  return std::ranges::any_of(problem.solutions, [&](const Solution& known) {
    return known.source.path == built.solution.source.path;
  });
}

/// Says so where a pass rests on less than it seems to.
void note_weak_evidence(const Problem& problem, const SubmitRequest& request,
                        const std::vector<std::size_t>& order, Observer& observer) {
  if (problem.interactor || !checker_programs(problem.checking).empty()) return;
  std::size_t unwritten = 0;
  bool all_empty = true;
  for (const std::size_t test : order) {
    const std::optional<Blob>& answer = problem.cases[test].answer;
    unwritten += answer ? 0 : 1;
    all_empty = all_empty && answer && answer->size() <= 2 && trim(answer->text()).empty();
  }
  if (all_empty)
    observer.warn({{}, "every answer is empty, so only a solution that prints nothing can pass"});
  for (const Solution& solution : request.solutions) {
    if (unwritten == 0 || !problem.reference || problem.reference->source.path != solution.source.path)
      continue;
    observer.note(fmt::format("{} is the reference, so {} of the {} are its own", solution.name,
                              with_thousands(unwritten), count_of(order.size(), "answer")));
  }
}

/// A checker that has rejected nothing may be unable to, as when it prints its verdict and exits with 0.
void doubt_checker(const grade::Context& context, const SubmitResult& result, Observer& observer) {
  const Problem& problem = context.problem;
  if (checker_programs(problem.checking).empty() || problem.interactor) return;
  std::string passed;
  for (const SolutionResult& judged : result.solution_results) {
    for (const grade::CaseResult& outcome : judged.cases) {
      if (outcome.verdict == Verdict::wrong_answer || outcome.verdict == Verdict::judge_error) return;
      if (passed.empty() && outcome.verdict == Verdict::accepted) passed = outcome.name;
    }
  }
  const auto test = std::ranges::find(problem.cases, passed, &Case::name);
  if (test == problem.cases.end()) return;
  const auto digest = digest_of(problem, prepare_case(context, context.session.workers.first(), *test));
  if (checker_mistake(context, ResultCache(context), *test, digest, garbage_output) != "accepts") return;
  observer.warn({{},
                 fmt::format("the checker also accepts garbage on case {}, so its AC proves little; {}",
                             printable(passed),
                             context.check_function ? "see what the function returns"
                                                    : "only its exit code rejects, not what it prints")});
}

/// The input's own file if it has a lasting one, else a copy in the cache.
fs::path lasting_file_of(const grade::Context& context, const grade::ReadyCase& ready) {
  const auto* stored = std::get_if<Blob>(&ready.test->input);
  if (stored != nullptr && !stored->path().empty() && context.problem.unpacked.empty()) return stored->path();
  return keep_input(context.session.cache, ready.input);
}

void follow_up(const grade::Context& context, const grade::BuiltSolution& built, const SubmitRequest& request,
               SubmitResult& result, Observer& observer) {
  SolutionResult& judged = result.solution_results.front();
  const grade::CaseResult* deciding = judged.deciding_case();
  if (deciding == nullptr || deciding->verdict == Verdict::judge_error) return;
  grade::CaseResult& failure = judged.cases[deciding - judged.cases.data()];
  const Problem& problem = context.problem;
  const auto test = std::find_if(problem.cases.begin(), problem.cases.end(),
                                 [&](const Case& candidate) { return candidate.name == failure.name; });
  grade::Worker& worker = context.session.workers.first();
  const grade::ReadyCase ready = prepare_case(context, worker, *test);

  observer.progress("examining " + failure.name);
  name_failing_subtest(context, worker, built, ready, failure);
  if (failure.verdict == Verdict::runtime_error) {
    observer.progress("looking for the cause of the crash");
    failure.message += diagnose_crash(context, worker, built, request.build, ready);
  }
  if (problem.input_format && problem.reference && ready.input.size() >= smallest_input_worth_shrinking) {
    result.shrinkable_input = lasting_file_of(context, ready);
  }
}

}  // namespace

SubmitResult submit(grade::Context& context, const SubmitRequest& request, SubmitObserver& observer) {
  const Problem& problem = context.problem;
  std::vector<std::size_t> order = select_cases(problem, request.globs);
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t test) { return problem.cases[test].name == request.first_case; });
  const std::vector<grade::BuiltSolution> built_solutions = build_solutions(context, request, observer);

  SubmitResult result{.shard = request.shard};
  if (request.shard) {
    grade::RunSpec run{request.solutions, request.build, order};
    for (const Solution& solution : request.solutions) run.options.push_back(solution.name);
    result.run = identify_run(context.session, problem, run);
  }
  if (std::any_of(built_solutions.begin(), built_solutions.end(),
                  std::mem_fn(&grade::BuiltSolution::compiled))) {
    settle_time_limit(context, observer);
  }
  std::vector<Scorecard> cards;
  for (std::size_t i = 0; i < built_solutions.size(); ++i) {
    cards.emplace_back(problem, share_of(order, i, request.shard.value_or(Shard())), request.fail_fast);
  }

  const bool streams = built_solutions.size() == 1 && built_solutions.front().compiled();
  if (streams) observer.cases_chosen(cards.front().case_names());
  note_weak_evidence(problem, request, order, observer);
  LockCheck lock(context, observer);
  SharedStateCheck shared_state(context, observer);
  run_cases(context,
            {.built_solutions = built_solutions,
             .cases = order,
             .wanted = [&](std::size_t built, std::size_t test) { return cards[built].wants(test); },
             .grade =
                 [&](grade::Worker& worker, std::size_t built, const grade::ReadyCase& ready) {
                   lock.check(ready);
                   grade::CaseResult judged = grade_case(context, worker, built_solutions[built], ready);
                   if (is_failure(judged.verdict) && judged.verdict != Verdict::judge_error &&
                       is_listed(problem, built_solutions[built]))
                     ResultCache(context).contradict(worker, built_solutions[built], ready, judged);
                   return shared_state.check(worker, built_solutions[built], ready, std::move(judged));
                 },
             .record =
                 [&](std::size_t built, std::size_t test, const grade::CaseResult& judged) {
                   cards[built].record(test, judged);
                   if (!streams) return;
                   while (const grade::CaseResult* next = cards[built].next_in_order())
                     observer.case_judged(*next);
                 }},
            observer);

  for (std::size_t i = 0; i < built_solutions.size(); ++i)
    result.solution_results.push_back(cards[i].close(built_solutions[i], grader_of(context)));
  doubt_checker(context, result, observer);
  if (built_solutions.size() == 1) follow_up(context, built_solutions.front(), request, result, observer);
  return result;
}

ExitStatus exit_status_of(const SubmitResult& result) {
  ExitStatus outcome = ExitStatus::fine;
  for (const SolutionResult& judged : result.solution_results) {
    // Whether nothing at all was checked shows only when the shards are merged.
    const bool idle =
        result.shard && judged.total.verdict == Verdict::skipped && judged.total.message.empty();
    if (!idle) outcome = std::max(outcome, exit_status_of(judged));
  }
  return outcome;
}

}  // namespace judge::suite
