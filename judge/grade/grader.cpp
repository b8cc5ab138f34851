#include "grade/grader.hpp"

#include <fmt/format.h>

#include "program/crash.hpp"

namespace judge::grade {
namespace {

Problem supported(Problem problem) {
  if (problem.unsupported.empty()) return problem;
  throw Error(Location{problem.folder},
              fmt::format("{} cannot be judged: {}", problem.name, problem.unsupported));
}

}  // namespace

Grader::Grader(Session& session, Problem problem)
    : session_(session),
      problem_(supported(std::move(problem))),
      tools_(session, problem_),
      inputs_(session, problem_, tools_) {}

void Grader::set_time_limit(Duration limit) {
  problem_.time_limit = limit;
  problem_.derived_time_limit.reset();
}

BuiltSolution Grader::enter(Worker& worker, const Solution& solution,
                            const program::BuildOptions& options) const {
  BuiltSolution built{.solution = solution, .language = session_.builder.language_of(solution.source)};
  built.driver = inputs_.functions().driver_for(solution.source, built.language, session_.cache);
  if (built.driver && !built.driver->mismatch.empty()) {
    built.build.log = built.driver->mismatch;
  } else {
    const ExclusiveRunLock::Turn turn(worker.run_lock, ExclusiveRunLock::Company::any);
    built.build =
        session_.builder.build(worker.runner, built.driver ? built.driver->source : solution.source, options);
  }
  if (!built.compiled() && !problem_.functions.empty() &&
      !functions::has_driver(solution.source, built.language)) {
    built.build.log += fmt::format(
        "hint: in {}, write a whole program; a bare function works only in C++, Java,\n"
        "      Python, Rust, Perl and JavaScript\n",
        built.language);
  }
  if (built.driver) built.build.files.push_back(solution.source.path);
  return built;
}

const BuiltSolution* Grader::reference(Worker& worker) const {
  if (!problem_.reference) return nullptr;
  const std::lock_guard lock(building_reference_);
  if (!reference_) reference_ = enter(worker, *problem_.reference);
  if (!reference_->compiled()) {
    throw problem_fault(fmt::format("the reference {} does not compile", reference_->solution.name),
                        reference_->build.log);
  }
  return &*reference_;
}

Duration Grader::time_limit_for(const BuiltSolution& built, const Case* test) const {
  Duration limit = test != nullptr && test->time_limit ? *test->time_limit : problem_.time_limit;
  const auto multiplier = problem_.time_multipliers.find(built.language);
  if (multiplier != problem_.time_multipliers.end()) limit = scaled(limit, multiplier->second);
  return built.compiled() ? program::widened_for_debugging(*built.build.program, limit) : limit;
}

score::Score Grader::standing(Worker& worker, const std::vector<CaseResult>& results) const {
  const auto run_grader = [&](const std::vector<std::string>& arguments, const std::string& input) {
    const Tool& tool = *problem_.scoring.grader;
    process::Command command = tools_.command_of(worker, tool, "grader");
    command.argv.insert(command.argv.end(), arguments.begin(), arguments.end());
    command.input = Blob(input);
    const process::Result result = tools_.run(worker, command);
    if (!result.succeeded()) throw failure_of(title_of(tool, "grader"), result);
    return result.output.text();
  };
  return score::score_of(problem_, {results.begin(), results.end()}, run_grader);
}

}  // namespace judge::grade
