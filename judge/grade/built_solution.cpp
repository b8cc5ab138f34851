#include "grade/built_solution.hpp"

#include <fmt/format.h>

#include "grade/context.hpp"
#include "program/crash.hpp"

namespace judge::grade {

BuiltSolution build_solution(const Context& context, Worker& worker, const Solution& solution,
                             const program::BuildOptions& options) {
  BuiltSolution built{.solution = solution, .language = context.session.builder.language_of(solution.source)};
  built.driver =
      context.inputs.functions().driver_for(solution.source, built.language, context.session.cache);
  if (built.driver && !built.driver->mismatch.empty()) {
    built.build.log = built.driver->mismatch;
  } else {
    const ExclusiveRunLock::Turn turn(worker.run_lock, ExclusiveRunLock::Access::shared);
    built.build = context.session.builder.build(
        worker.runner, built.driver ? built.driver->source : solution.source, options);
  }
  if (!built.compiled() && !context.problem.functions.empty() &&
      !functions::has_driver(solution.source, built.language)) {
    built.build.log += fmt::format(
        "hint: in {}, write a whole program; a bare function works only in C++, Java,\n"
        "      Python, Rust, Perl and JavaScript\n",
        built.language);
  }
  if (built.driver) built.build.files.push_back(solution.source.path);
  return built;
}

Duration time_limit_for(const Problem& problem, const BuiltSolution& built, const Case* test) {
  Duration limit = test != nullptr && test->time_limit ? *test->time_limit : problem.time_limit;
  const auto multiplier = problem.time_multipliers.find(built.language);
  if (multiplier != problem.time_multipliers.end()) limit = scaled(limit, multiplier->second);
  return built.compiled() ? program::widened_for_debugging(*built.build.program, limit) : limit;
}

}  // namespace judge::grade
