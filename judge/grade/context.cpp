#include "grade/context.hpp"

#include <fmt/format.h>

namespace judge::grade {

namespace {

Problem supported(Problem problem) {
  if (problem.unsupported.empty()) return problem;
  throw Error(Location{problem.folder},
              fmt::format("{} cannot be judged: {}", problem.name, problem.unsupported));
}

}  // namespace

Context::Context(Session& shared, Problem opened)
    : session(shared),
      problem(supported(std::move(opened))),
      tools(session, problem),
      inputs(session, problem, tools),
      reference(*this) {
  if (!is_check_function(problem.checking)) return;
  program::Source& checker = std::get<CheckerPrograms>(problem.checking).tools[0].source;
  check_function = functions::read_check_function(checker.path);
  checker = write_check_driver(*check_function, checker, inputs.description(), session.cache);
}

}  // namespace judge::grade
