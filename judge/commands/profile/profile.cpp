#include "commands/profile/profile.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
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

/// A program that maps its input or opens a file reads none of its standard input, and only its time tells.
bool left_unread(const Slowest& run, const Overhead& overhead) {
  constexpr ByteSize beyond_a_buffer = ByteSize::kibibytes(32);
  const std::optional<std::uint64_t> read = run.timing.bytes_read;
  if (!read || run.input.size() < beyond_a_buffer.bytes || *read >= run.input.size() / 2) return false;
  return *read > 0 || seconds_in(run.timing.cpu_time) < overhead.seconds + 4 * overhead.noise;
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

  grade::build_validators(context, observer);
  const Timer timer =
      timer_for(context, built, request.build, std::move(description), request.seed, observer);
  const Slowest first = time_large_input(timer, request.budget);
  result.curves = measure_curves(timer, first.timing, request.budget);
  SlowestSearch found =
      find_slowest(context, timer, first, collisions_for(context, built, request.build), request.budget);
  result.inputs_tried = found.inputs;
  result.ran_out_of_inputs = found.ran_out_of_inputs;
  result.notes = std::move(found.notes);
  const Slowest& slowest = found.slowest;
  const bool read_the_slowest =
      slowest.input.size() >= first.input.size() / 2 && !left_unread(slowest, result.curves.overhead);
  if (left_unread(first, result.curves.overhead) && !read_the_slowest) {
    result.unread = fmt::format("{} of {}", to_string(ByteSize{first.timing.bytes_read.value_or(0)}),
                                to_string(ByteSize{first.input.size()}));
  }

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
    result.saved = formats::save_findings(problem, {test}).front();
  }
  return result;
}

std::optional<std::string> doubt_about(const ProfileResult& result) {
  if (!result.slowest || is_failure(result.slowest->result.verdict)) return std::nullopt;
  if (!result.unread.empty()) {
    return fmt::format(
        "the program ended after reading {}. Check that the input format is the one that it reads.",
        result.unread);
  }
  if (!result.guessed.empty()) {
    return fmt::format("the bounds of {} are guessed. Give the true ones with --statement or --input-format.",
                       join(result.guessed, ", "));
  }
  if (result.inputs_tried >= fewest_telling_inputs || result.ran_out_of_inputs) return std::nullopt;
  return fmt::format("only {} could be tried. Raise --budget.", count_of(result.inputs_tried, "input"));
}

ExitStatus exit_status_of(const ProfileResult& result) {
  if (!result.slowest) return ExitStatus::found_failure;
  if (doubt_about(result)) return ExitStatus::could_not_judge;
  const Verdict verdict = result.slowest->result.verdict;
  return verdict == Verdict::skipped ? ExitStatus::fine : exit_status_of(verdict);
}

}  // namespace judge::commands::profile
