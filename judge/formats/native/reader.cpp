#include "formats/native/reader.hpp"

#include "formats/case_collector.hpp"
#include "formats/foreign.hpp"
#include "formats/loose/contest.hpp"
#include "formats/loose/reader.hpp"
#include "formats/native/layout.hpp"
#include "formats/native/problem_file.hpp"
#include "formats/settings.hpp"
#include "formats/solutions.hpp"

namespace judge::formats {
namespace {

void read_native_cases(Problem& problem, const ReadOptions& options) {
  problem.searched.push_back(display_path(problem.cases_folder).string() + "/");
  // A problem.yaml may be added to a folder of loose tests, to give them limits or a description.
  if (!is_folder(problem.cases_folder) && has_loose_cases(problem.folder)) {
    const bool is_contest = !ContestFolder(problem.folder, {}).problem_folders().empty();
    return read_loose_cases(problem, {is_contest ? options.source : fs::path(), options.with_cases});
  }
  if (problem_file_in(problem.folder).empty()) warn_of_foreign_file(problem.folder, problem);
  if (!options.with_cases) return;
  CaseCollector collector(problem);
  collector.add_folder(problem.cases_folder, CaseCollector::Scope::native_tree);
  collector.add_folder(problem.folder, CaseCollector::Scope::top);
  collector.finish();
}

}  // namespace

Problem read_native_problem(const fs::path& folder, const ReadOptions& options) {
  Problem problem{.name = folder.filename(), .folder = folder, .settings_folder = folder};
  problem.policies.reference_passes_every_case = true;
  problem.cases_folder = part_of_problem(folder, "testcases");
  problem.solutions_folder = part_of_problem(folder, "solutions");

  const program::LanguageTable languages(read_settings(settings_files(folder)).languages);
  for (const fs::path& path : programs_under(problem.solutions_folder, languages)) {
    problem.solutions.push_back(
        {.name = path.lexically_relative(problem.solutions_folder), .source = {.path = path}});
  }
  apply_problem_files(problem);
  read_native_cases(problem, options);
  return problem;
}

}  // namespace judge::formats
