#include "grade/check_function.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "compare/compare.hpp"
#include "grade/context.hpp"

namespace judge::grade {
namespace {

/// One line of the driver: what a call made of a stretch of the answer or the output.
struct CallResult {
  explicit CallResult(std::string_view line) : rejected(line.starts_with('!')) {
    const char* const last = line.data() + line.size();
    const char* at = line.data();
    for (std::size_t* offset : {&begin, &end})
      at = std::from_chars(std::min(at + (offset == &begin ? 2 : 1), last), last, *offset).ptr;
    text = trim({at, last});
  }

  compare::Span span_in(const Blob& whole) const {
    const Blob::View view = whole.view();
    const std::string_view before = view.bytes().substr(0, begin);
    return {before.size(), static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
            before.size() - (before.rfind('\n') + 1) + 1, end - begin};
  }

  bool rejected;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string_view text;
};

CaseOutcome rejection_at(const Check& check, const CallResult& on_answer, const CallResult& on_output,
                         std::string_view why) {
  compare::Difference difference{.expected = on_answer.span_in(check.answer),
                                 .actual = on_output.span_in(check.output)};
  difference.message = fmt::format("line {}: {}", difference.actual.line, printable(clip(why, 400)));
  return {.verdict = Verdict::wrong_answer, .message = difference.message, .difference = difference};
}

process::Result run_check_driver(const Context& context, Worker& worker, const Check& check,
                                 const Tool& checker) {
  const program::Program& program = context.tools.program_of(worker, checker, "checker");
  process::Command command = context.tools.command_of(worker, checker, "checker");
  if (check.run_options.warm) command.warm_start = program.unsized_command.warm_start;
  const functions::FunctionCalls& calls = context.inputs.functions();
  const functions::Signature* signature = calls.sole_signature();
  command.input =
      Blob(signature != nullptr ? check_driver_input(*context.check_function, *signature,
                                                     calls.arguments_of(check.ready.input).json)
                                : check_driver_input(*context.check_function, context.inputs.description(),
                                                     check.ready.input.view().bytes()));
  command.files["answer"] = check.answer;
  command.files["output"] = check.output;
  process::Result result = context.tools.run(
      worker, command, 2 * command.input.size() + check.output.size() + check.answer.size());
  if (result.succeeded()) return result;
  result.errors = program::with_original_paths(program.origins, result.errors);
  rule_out_crash(program, title_of(checker, "checker"), result);
  throw failure_of(title_of(checker, "checker"), result);
}

}  // namespace

CaseOutcome call_check_function(const Context& context, Worker& worker, const Check& check) {
  const Tool& checker = checker_programs(context.problem.checking)[0];
  const process::Result result = run_check_driver(context, worker, check, checker);
  const std::string printed = result.output.text();
  const std::vector<std::string_view> lines = split_lines(printed);
  // With a tolerance of 0, 3 still equals 3.0.
  const compare::Options options{.tolerance = context.problem.comparison.tolerance.value_or(0),
                                 .ignore_case = context.problem.comparison.ignore_case};

  for (std::size_t index = 0; index < lines.size(); index += 2) {
    const CallResult on_answer(lines[index]);
    if (on_answer.rejected && !check.ready.answer)
      return rejection_at(check, on_answer, on_answer, on_answer.text);
    if (on_answer.rejected) {
      throw problem_fault(fmt::format("{} rejects the answer: line {}: {}", title_of(checker, "checker"),
                                      on_answer.span_in(check.answer).line, clip(on_answer.text, 400)),
                          result.errors, "mend the check function, or the answer");
    }
    if (index + 1 == lines.size()) break;
    const CallResult on_output(lines[index + 1]);
    if (on_output.rejected) return rejection_at(check, on_answer, on_output, on_output.text);
    if (on_output.text == "end") return {Verdict::accepted};
    if (on_answer.text != on_output.text &&
        compare::compare(Blob(std::string(on_answer.text)), Blob(std::string(on_output.text)), options,
                         compare::Hints::unwanted)) {
      return rejection_at(check, on_answer, on_output,
                          fmt::format("check returns {} for it, and {} for the answer",
                                      clip(on_output.text, 60), clip(on_answer.text, 60)));
    }
  }
  throw problem_fault(title_of(checker, "checker") + " exited before check had returned", result.errors);
}

}  // namespace judge::grade
