#include "suite/diagnose_crash.hpp"

#include "grade/execution.hpp"
#include "program/crash.hpp"

namespace judge::suite {

std::string diagnose_crash(const grade::Context& context, grade::Worker& worker,
                           const grade::BuiltSolution& built, program::BuildOptions options,
                           const grade::ReadyCase& ready) {
  if (options.debug || !context.session.builder.has_debug_build(built.language)) return {};
  options.debug = true;
  try {
    const grade::BuiltSolution checked = build_solution(context, worker, built.solution, options);
    if (!checked.compiled()) return {};
    const grade::Execution execution = execute(context, worker, checked, ready, {.confirm = false});
    const auto crash = program::explain_crash(*checked.build.program, execution.result.errors);
    return crash && crash->where.line > 0 ? '\n' + program::to_string(*crash) : "";
  } catch (const Error&) {
    // The verdict stands without its explanation.
    return {};
  }
}

}  // namespace judge::suite
