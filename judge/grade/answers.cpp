#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "grade/grader.hpp"

namespace judge::grade {
namespace {

Blob readable_answer(const Problem& problem, const Blob& stored) {
  // In a package, a built-in checker reads marks exactly as the one that it stands for does.
  if (!problem.builtin_checker.empty() && is_package(problem.layout)) return stored;
  const Blob::View view = stored.view();
  if (has_byte_order_mark(view.bytes())) return Blob(decode_text(view.bytes()));
  constexpr std::size_t worth_keeping = 4096;
  return view.bytes().size() <= worth_keeping && problem.checkers.empty() ? Blob(std::string(view.bytes()))
                                                                          : stored;
}

}  // namespace

bool Grader::needs_answers() const {
  if (!problem_.interactor) return true;
  // Only a testlib interactor leaves a record for a checker.
  return problem_.interactor->protocol == Protocol::testlib &&
         (!problem_.checkers.empty() || !problem_.builtin_checker.empty());
}

ReadyCase Grader::load(Worker& worker, const Case& test) const {
  ReadyCase ready(inputs_.of(worker, test), &test);
  if (test.answer) ready.answer = readable_answer(problem_, *test.answer);
  return ready;
}

ReadyCase Grader::prepare(Worker& worker, const Case& test) const {
  ReadyCase ready = load(worker, test);
  if (ready.answer || !needs_answers() || !problem_.reference) return ready;

  const Hash key = run_key(worker, *reference(worker), ready);
  ready.answer = session_.recall("answer", key);
  if (!ready.answer) {
    ready.answer = reference_answer(worker, ready);
    session_.keep("answer", key, *ready.answer);
  }
  return ready;
}

std::optional<Blob> Grader::reference_answer(Worker& worker, const ReadyCase& ready) const {
  if (!needs_answers() || !problem_.reference) return std::nullopt;
  const BuiltSolution& built = *reference(worker);
  const Duration limit = std::max<Duration>(time_limit_for(built, ready.test) * 5, std::chrono::seconds(10));
  const Execution execution = execute(worker, built, ready, {.time_limit = limit, .confirm = false});
  if (!execution.ended_well()) {
    throw problem_fault(fmt::format("the reference {} got {}: {}", built.solution.name,
                                    to_string(execution.ruling.verdict), execution.ruling.message),
                        execution.result.errors, execution.ruling.hint);
  }
  return as_answer(built, execution);
}

Blob Grader::as_answer(const BuiltSolution& built, const Execution& execution) const {
  return built.driver ? inputs_.functions().answer_text(execution.output) : execution.output;
}

}  // namespace judge::grade
