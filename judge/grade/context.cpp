#include "grade/context.hpp"

#include <fmt/format.h>

#include "functions/arguments.hpp"

namespace judge::grade {

namespace {

Problem ready_to_judge(Problem problem) {
  if (!problem.unsupported.empty())
    throw Error(Location{problem.folder},
                fmt::format("{} cannot be judged: {}", problem.name, problem.unsupported));
  if (problem.policies.solutions_are_functions && problem.input_format)
    problem.input_format->text += functions::missing_depths(problem);
  return problem;
}

}  // namespace

Context::Context(Session& shared, Problem opened)
    : session(shared),
      problem(ready_to_judge(std::move(opened))),
      tools(session, problem),
      inputs(session, problem, tools),
      reference(*this) {
  if (!is_check_function(problem.checking)) return;
  program::Source& checker = std::get<CheckerPrograms>(problem.checking).tools[0].source;
  check_function = functions::read_check_function(checker.path);
  checker = write_check_driver(*check_function, checker, inputs.description(), session.cache);
}

}  // namespace judge::grade
