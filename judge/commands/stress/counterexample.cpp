#include "commands/stress/counterexample.hpp"

#include <fmt/format.h>

#include "formats/case_writer.hpp"

namespace judge::commands::stress {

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

fs::path keep_in_cache(const Cache& cache, const grade::ReadyCase& ready) {
  Hasher key;
  key.add(ready.input.hash());
  TempFolder staged = cache.stage();
  write_file(staged.path() / "found.in", ready.input.view().bytes());
  if (ready.answer) {
    key.add(ready.answer->hash());
    write_file(staged.path() / "found.ans", ready.answer->view().bytes());
  }
  return cache.store_folder("found", key.finish(), std::move(staged)) / "found.in";
}

std::string save_as_case(const Problem& problem, const ShrinkRequest& request,
                         const search::ComparisonResult& failure) {
  const std::string solution = request.solution.source.path.filename().string();
  formats::NewCase test{.name = request.case_name,
                        .input = failure.ready.input.text(),
                        .note = fmt::format("{} got {} here", solution, to_string(failure.result.verdict))};
  if (failure.ready.answer) test.answer = failure.ready.answer->text();
  return formats::save_cases(problem, {test}).front().name;
}

}  // namespace judge::commands::stress
