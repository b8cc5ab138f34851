#include "workflow/list.hpp"

#include "formats/locate.hpp"
#include "formats/open.hpp"

namespace judge::workflow {

const Error* ProblemList::first_error() const {
  for (const ListedProblem& listed : problems) {
    if (listed.error) return &*listed.error;
  }
  return nullptr;
}

ProblemList list_problems(const std::optional<std::string>& argument, Observer& observer) {
  const std::vector<fs::path> paths = argument ? formats::problems_in(*argument) : formats::all_problems();
  ProblemList list{.detailed = argument && paths == std::vector{formats::find_problem(*argument)}};
  for (const fs::path& path : paths) {
    ListedProblem& listed = list.problems.emplace_back(ListedProblem{.path = path});
    try {
      listed.problem = formats::read_problem(path);
    } catch (const Error& error) {
      if (list.detailed) throw;
      listed.problem.name = path.filename();
      listed.error = error;
    }
  }
  if (list.detailed) {
    for (const Warning& warning : list.problems[0].problem.warnings) observer.warn(warning);
  }
  return list;
}

}  // namespace judge::workflow
