#include "suite/build_all.hpp"

#include <fmt/format.h>

namespace judge::suite {
namespace {

grade::BuiltSolution build_one(const grade::Context& context, grade::Worker& worker,
                               const BuildRequest& entry) {
  try {
    return build_solution(context, worker, entry.solution, entry.options);
  } catch (const program::MissingToolchain& missing) {
    if (!entry.dispensable) throw;
    const bool is_known = context.session.builder.recognises(entry.solution.source);
    return {.solution = entry.solution,
            .unavailable = is_known ? fmt::format("{}; {}", missing.what(), missing.hint)
                                    : "the language is not built in; judge.yaml can add it"};
  }
}

}  // namespace

std::vector<grade::BuiltSolution> build_all(const grade::Context& context,
                                            const std::vector<BuildRequest>& entries, Observer& observer,
                                            std::vector<ToolInRole> tools) {
  const Problem& problem = context.problem;
  for (const Tool& checker : checker_programs(problem.checking)) tools.push_back({&checker, "checker"});
  if (problem.interactor) tools.push_back({&*problem.interactor, "interactor"});

  std::vector<grade::BuiltSolution> built_solutions(entries.size());
  const std::size_t total = tools.size() + entries.size();
  context.session.workers.for_each(total, [&](grade::Worker& worker, std::size_t index) {
    if (index >= tools.size()) {
      const BuildRequest& entry = entries[index - tools.size()];
      observer.progress("compiling " + entry.solution.name, index, entries.size() > 2 ? total : 0);
      built_solutions[index - tools.size()] = build_one(context, worker, entry);
      return;
    }
    const auto [tool, role] = tools[index];
    observer.progress("compiling " + grade::title_of(*tool, role));
    try {
      context.tools.program_of(worker, *tool, role);
    } catch (const Error&) {
      // Whatever needs the tool meets this again: a case becomes JE, with the compiler's log.
      return;
    }
  });
  return built_solutions;
}

}  // namespace judge::suite
