#include "grade/coverage.hpp"

#include "grade/context.hpp"

namespace judge::grade {
namespace {

process::WarmStart warm_start_of(const BuiltSolution& built) {
  return built.compiled() ? built.build.program->unsized_command.warm_start : process::WarmStart::none;
}

}  // namespace

std::optional<BuiltSolution> with_coverage(const Context& context, Worker& worker, const BuiltSolution& built,
                                           const program::BuildOptions& options) {
  // What starts a program warm also counts its branches.
  const process::WarmStart kind = warm_start_of(built);
  const bool is_native = kind == process::WarmStart::native;
  if (context.problem.interactor || !(is_native || kind == process::WarmStart::python)) return std::nullopt;

  program::BuildOptions instrumenting = options;
  instrumenting.flags.emplace_back("-fsanitize-coverage=trace-pc");
  BuiltSolution traced = is_native ? build_solution(context, worker, built.solution, instrumenting) : built;
  if (warm_start_of(traced) != kind) return std::nullopt;

  program::Program& program = *traced.build.program;
  program.unsized_command.tracing = is_native ? process::Tracing::native : process::Tracing::python;
  program.key = Hasher().add(program.key).add("traced").finish();
  traced.proved_slow = std::make_shared<std::atomic<bool>>(false);
  return traced;
}

}  // namespace judge::grade
