#include "commands/profile/profile.hpp"

#include "commands/profile/hash_tables.hpp"
#include "commands/profile/search.hpp"
#include "suite/build_all.hpp"
#include "suite/input_file.hpp"
#include "suite/time_limit.hpp"

namespace judge::commands::profile {
namespace {

input::Description description_to_profile(const grade::Context& context, const ProfileRequest& request) {
  if (context.inputs.description() == nullptr) {
    throw Error("profile makes its own inputs, and the problem does not describe them",
                "pass --input-format 'n: 1..1e5; a[n]: 1..1e9', or add input_format to problem.yaml");
  }
  input::Description description = *context.inputs.description();
  for (const Written& written : request.overrides)
    description = description.narrowed(written.text, written.where);
  return description;
}

/// All runs are on one worker, so that none slows another.
Bench bench_for(const grade::Context& context, const grade::BuiltSolution& built,
                input::Description description, std::uint64_t seed, Observer& observer) {
  const auto run = [&context, &built](const Blob& input, std::optional<Duration> limit) {
    const grade::Execution execution =
        execute(context, context.session.workers.first(), built, grade::ReadyCase(input),
                {.time_limit = limit, .confirm = false, .explain = false});
    return Timing{execution.result.cpu_time, execution.outcome.verdict, execution.outcome.message};
  };
  const auto validators_accept = [&context](const Blob& input) {
    return !context.inputs.validators_objection(context.session.workers.first(), input, nullptr);
  };
  return {std::move(description), seed, run, validators_accept, observer};
}

/// The search has ruled on the limits. If they were kept, the output is checked too.
grade::CaseResult result_on(const grade::Context& context, const grade::BuiltSolution& built,
                            const Timing& timing, const grade::ReadyCase& ready) {
  grade::CaseResult result;
  if (timing.failed()) {
    result.verdict = timing.verdict;
    result.message = timing.message;
  } else {
    result = grade_case(context, context.session.workers.first(), built, ready);
  }
  if (timing.failed() || result.verdict != Verdict::time_limit) result.cpu_time = timing.cpu_time;
  return result;
}

/// A reference that fails does not spoil the timings, so it only earns a warning.
std::optional<Blob> answer_if_any(const grade::Context& context, const Blob& input, Observer& observer) {
  try {
    observer.progress("running the reference");
    return context.reference.answer(context.session.workers.first(), grade::ReadyCase(input));
  } catch (const ProblemFault& fault) {
    observer.warn({{}, std::string("the slowest input has no answer: ") + fault.what()});
    return std::nullopt;
  }
}

}  // namespace

ProfileResult profile(grade::Context& context, const ProfileRequest& request, Observer& observer) {
  const Problem& problem = context.problem;
  input::Description description = description_to_profile(context, request);
  if (request.save_as) formats::require_writable(problem);
  const grade::BuiltSolution built =
      suite::build_all(context, {{request.solution, request.build}}, observer).front();
  ProfileResult result{
      .problem = problem.name, .solution = request.solution.name, .compiler_log = built.build.log};
  if (!built.compiled()) return result;
  suite::settle_time_limit(context, observer);
  result.time_limit = grade::time_limit_for(context.problem, built, nullptr);

  const Bench bench = bench_for(context, built, std::move(description), request.seed, observer);
  Search search(bench, collisions_for(context, built, request.build));
  result.curves = measure_curves(bench, search.slowest().timing);
  search.carry_on(request.budget);
  result.inputs_tried = search.inputs_tried();

  const Slowest& slowest = search.slowest();
  grade::ReadyCase ready(slowest.input);
  if (request.save_as || !slowest.timing.failed())
    ready.answer = answer_if_any(context, slowest.input, observer);
  result.slowest = {result_on(context, built, slowest.timing, ready), slowest.origin,
                    suite::keep_input(context.session.cache, slowest.input)};
  if (request.save_as) {
    const formats::NewCase test{
        request.save_as->empty() ? "slowest" : *request.save_as, slowest.input.text(),
        ready.answer ? std::optional(ready.answer->text()) : std::nullopt,
        "The slowest input found for " + request.solution.name + ": " + slowest.origin};
    result.saved = formats::save_cases(problem, {test}).front();
  }
  return result;
}

ExitStatus exit_status_of(const ProfileResult& result) {
  if (!result.slowest) return ExitStatus::found_failure;
  const Verdict verdict = result.slowest->result.verdict;
  return verdict == Verdict::skipped ? ExitStatus::fine : exit_status_of(verdict);
}

}  // namespace judge::commands::profile
