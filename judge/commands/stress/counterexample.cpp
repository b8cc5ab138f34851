#include "commands/stress/counterexample.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/case_writer.hpp"
#include "search/known_inputs.hpp"

namespace judge::commands::stress {
namespace {

constexpr ByteSize short_input = ByteSize::kibibytes(1);

struct SampleCheck {
  std::size_t agreed = 0;
  const Case* differed = nullptr;
};

/// Holds the reference against the answers of the first few short cases.
SampleCheck check_reference_on_samples(const search::ReferenceComparison& comparison) {
  constexpr std::size_t most_samples = 5;
  const grade::Context& context = comparison.context();
  grade::Worker& worker = context.session.workers.first();
  std::vector<const Case*> samples = search::known_cases(context.problem);
  std::erase_if(samples, [](const Case* test) {
    return !test->answer || std::holds_alternative<PrintedInput>(test->input) ||
           std::holds_alternative<DrawnInput>(test->input);
  });
  samples.resize(std::min(samples.size(), most_samples));
  SampleCheck check;
  for (const Case* test : samples) {
    const grade::ReadyCase ready = load_case(context, worker, *test);
    if (ready.input.size() > short_input.bytes) break;
    const Verdict verdict =
        grade_case(context, worker, *comparison.reference(), ready,
                   {.time_limit = std::chrono::seconds(1), .confirm = false, .explain = false})
            .verdict;
    if (verdict == Verdict::wrong_answer) return {check.agreed, test};
    if (verdict != Verdict::accepted) break;
    ++check.agreed;
  }
  return check;
}

/// Not so if they differ in a first word such as YES, or in how much they say.
bool may_both_be_right(std::string_view output, std::string_view answer, std::size_t fewest_tokens) {
  const std::vector<std::string_view> ours = split_words(output);
  const std::vector<std::string_view> theirs = split_words(answer);
  if (ours.size() != theirs.size() || ours.size() < fewest_tokens) return false;
  const std::string first = to_lower(theirs.front());
  return ours.front() == theirs.front() || (first != "yes" && first != "no");
}

}  // namespace

void test_for_flakiness(const search::ReferenceComparison& comparison, Counterexample& counterexample) {
  constexpr std::size_t fewest_repeats = 2;
  constexpr std::size_t most_repeats = 10;
  constexpr Duration time_for_repeats = std::chrono::seconds(1);
  search::ComparisonResult& failure = counterexample.finding.failure;
  // A run that is near a limit may fall on either side of it, with no fault in the program.
  if (!failure.fails_with(Verdict::wrong_answer) && !failure.fails_with(Verdict::runtime_error)) return;

  const Clock::time_point start = Clock::now();
  const search::CompareOptions options{
      .with_reference = failure.ready.answer.has_value(), .warm = false, .confirm_time = false};
  // A stored case keeps its own answer.
  const grade::ReadyCase ready =
      failure.ready.test != nullptr ? failure.ready : grade::ReadyCase(failure.ready.input);
  std::size_t& repeats = counterexample.repeats;
  while (repeats < fewest_repeats || (repeats < most_repeats && time_since(start) < time_for_repeats)) {
    const search::ComparisonResult again =
        comparison.run(comparison.context().session.workers.first(), ready, options);
    ++repeats;
    if (again.kind != search::ComparisonResult::Kind::passed &&
        again.kind != search::ComparisonResult::Kind::unchecked)
      continue;
    if (again.ready.answer && again.output.hash() == failure.output.hash() &&
        again.ready.answer->hash() != failure.ready.answer->hash()) {
      failure.result.verdict = Verdict::judge_error;
      failure.result.message = fmt::format("the reference {} gives different answers to one input",
                                           comparison.reference()->solution.name);
      failure.result.hint.clear();
      failure.ready.answer.reset();
      return;
    }
    ++counterexample.repeats_passed;
  }
}

std::string doubt_about_input(const search::ReferenceComparison& comparison,
                              const search::ComparisonResult& failure) {
  if (!failure.reference_failure || failure.ready.test != nullptr) return {};
  const bool is_short = failure.ready.input.size() <= short_input.bytes;
  if (!failure.reference_crashes_too() && !is_short) return {};
  return fmt::format(
      "The reference fails too, so the input is probably invalid, unless it is too much for it: {}.",
      describe_failure(*comparison.reference(), *failure.reference_failure));
}

std::string doubt_about_answer(const search::ReferenceComparison& comparison,
                               const search::ComparisonResult& failure, bool is_brute_force) {
  constexpr std::string_view way_out = "a check function, given with --checker, can judge them";
  const Problem& problem = comparison.context().problem;
  if (!failure.fails_with(Verdict::wrong_answer) || !failure.ready.answer ||
      comparison.reference() == nullptr || !checker_programs(problem.checking).empty() || problem.interactor)
    return {};
  const SampleCheck check = check_reference_on_samples(comparison);
  if (check.differed != nullptr) {
    return fmt::format(
        "{} itself differs from the answer of case {}. Either it is wrong, or answers may differ "
        "and both be right. In that case, {}.",
        comparison.reference()->solution.name, check.differed->name, way_out);
  }
  if (!is_brute_force || failure.ready.test != nullptr ||
      !may_both_be_right(failure.output.view().bytes(), failure.ready.answer->view().bytes(),
                         check.agreed > 0 ? 2 : 1))
    return {};
  return fmt::format("If answers may differ and both be right, {}.", way_out);
}

std::string save_as_case(const Problem& problem, const ShrinkRequest& request,
                         const search::ComparisonResult& failure) {
  if (failure.ready.test != nullptr) return failure.ready.test->name;
  const std::string solution = request.solution.source.path.filename().string();
  formats::NewCase test{.name = request.case_name,
                        .input = failure.ready.input.text(),
                        .note = fmt::format("{} got {} here", solution, to_string(failure.result.verdict))};
  if (failure.ready.answer) test.answer = failure.ready.answer->text();
  return formats::save_findings(problem, {test}).front().name;
}

}  // namespace judge::commands::stress
