#include "formats/loose/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/case_collector.hpp"
#include "formats/foreign.hpp"
#include "formats/loose/cargo_compete.hpp"
#include "formats/loose/contest.hpp"
#include "formats/loose/cph.hpp"
#include "formats/loose/file_name.hpp"
#include "formats/loose/pairs.hpp"
#include "formats/native/layout.hpp"
#include "formats/native/problem_file.hpp"

namespace judge::formats {
namespace {

bool holds_test_files(const Listing& listing) {
  const auto is_test_file = [](const fs::path& file) {
    const auto parsed = read_test_file_name(file.filename().native());
    const bool is_telling =
        parsed && (parsed->role == TestFileName::Role::input ? parsed->certain : extension_of(file) == ".a");
    return is_telling || looks_like_case_file(file);
  };
  return std::any_of(listing.files.begin(), listing.files.end(), is_test_file) ||
         !listing.folder_named({"input", "inputs", "in"}).empty();
}

// A folder that a person filled is all that its source is judged on. What the judge saves there only adds.
bool was_filled_by_hand(const fs::path& own_folder) {
  const Listing listing = list_folder(own_folder);
  return problem_file_in(own_folder).empty()
             ? is_folder(own_folder)
             : std::any_of(listing.files.begin(), listing.files.end(), [](const fs::path& file) {
                 return read_test_file_name(file.filename().native()).has_value();
               });
}

/// Decides, for one source, which of the files that a collector meets are another's.
class OthersFilter {
 public:
  explicit OthersFilter(const ContestFolder& contest)
      : contest_(contest),
        problem_folders_(contest.problem_folders()),
        is_strict_(contest.has_several_problems() || contest.has_own_tests()) {}

  bool leaves_out(const fs::path& path) {
    if (path.native().starts_with(contest_.own_folder().native() + "/") && !contest_.own_folder().empty())
      return false;
    const bool has_settings = std::count(problem_folders_.begin(), problem_folders_.end(), path) > 0;
    if (!has_settings && contest_.other_owner(path).empty()) return false;
    if (path != contest_.own_folder()) others_.push_back(path);
    return has_settings || is_strict_;
  }

  /// Says what was left out, unless that goes without saying, and what was taken that may be another's.
  void explain(Problem& problem) const {
    std::vector<std::string> names;
    for (const fs::path& path : others_) {
      const bool is_obvious = std::count(problem_folders_.begin(), problem_folders_.end(), path) > 0 ||
                              (is_strict_ && (is_folder(path) || is_yaml_name(path) ||
                                              is_problem_letter(contest_.other_owner(path))));
      const auto parsed = read_test_file_name(path.filename().native());
      const bool is_answer = parsed && parsed->role == TestFileName::Role::answer;
      if (!is_answer && (!is_obvious || problem.cases.empty()))
        names.push_back(printable(display_path(path).native()));
    }
    if (names.empty()) return;
    names.erase(std::unique(names.begin(), names.end()), names.end());
    problem.warnings.push_back(
        {{},
         is_strict_ || problem.cases.empty()
             ? fmt::format("left out {}, named after other solutions; --tests takes any file or folder",
                           join_some(names, 2))
             : fmt::format("judging on {}, though named after another solution", join_some(names, 2))});
  }

 private:
  const ContestFolder& contest_;
  std::vector<fs::path> problem_folders_;
  bool is_strict_;
  std::vector<fs::path> others_;
};

void collect_loose_cases(Problem& problem, const ContestFolder& contest, std::vector<Case> from_cph) {
  OthersFilter filter(contest);
  CaseCollector collector(problem);
  collector.leaves_out = [&](const fs::path& path) { return filter.leaves_out(path); };
  collector.add_folder(problem.folder, CaseCollector::Scope::top);
  const fs::path& own = contest.own_folder();
  const bool stands_alone = was_filled_by_hand(own) && cargo_compete_package(problem.folder).empty();
  // Names stay short unless they could clash.
  bool could_clash = collector.count() > 0;
  if (!stands_alone) collector.add_folder(own, CaseCollector::Scope::tree, own.filename());
  for (const fs::path& tests : contest.test_folders()) {
    const fs::path& folder = stands_alone && own.parent_path() == tests ? own : tests;
    if (folder == own && holds_test_files({list_folder(tests).files, {}})) {
      problem.warnings.push_back(
          {{display_path(own)}, "only this folder's tests are used, not those around it"});
    }
    const std::size_t before = collector.count();
    collector.add_folder(folder, CaseCollector::Scope::tree, could_clash ? folder.filename().string() : "");
    could_clash = could_clash || collector.count() > before;
  }
  collector.add_cases(std::move(from_cph), could_clash ? "cph" : "");
  if (collector.count() == 0) {
    const fs::path inputs = list_folder(problem.folder).folder_named({"in", "inputs"});
    collector.add_cases(numbered_inputs(list_folder(inputs).files), "");
  }
  collector.finish();
  filter.explain(problem);
}

// Many editors are set up to send a program's own output to output.txt.
void warn_of_output_txt(Problem& problem) {
  for (const Case& test : problem.cases) {
    if (test.name != "input" || !test.answer || test.answer->path() != problem.folder / "output.txt")
      continue;
    problem.warnings.push_back(
        {{display_path(test.answer->path())}, "this file is taken for the right answer to input.txt"});
  }
}

}  // namespace

void read_loose_cases(Problem& problem, const ReadOptions& options) {
  const ContestFolder contest(problem.folder, options.source);
  const std::vector<fs::path>& folders = contest.test_folders();
  problem.cases_folder = folders.empty() ? problem.folder / "tests" : folders[0];
  problem.searched.push_back(
      fmt::format("{}/ or its tests/, test/ or samples/", display_path(problem.folder).string()));

  std::vector<Case> from_cph;
  if (problem.format == "loose") {
    const fs::path stored = choose_cph_file(problem.folder, options.source, problem.warnings);
    if (!stored.empty()) from_cph = read_cph_file(stored, problem);
  }
  if (options.with_cases) collect_loose_cases(problem, contest, std::move(from_cph));
  warn_of_output_txt(problem);

  const fs::path& own = contest.own_folder();
  if (!own.empty()) {
    // Where the sources are all for one problem, a case that breaks one of them is of use to the rest.
    const bool has_shared_cases =
        std::any_of(problem.cases.begin(), problem.cases.end(),
                    [&](const Case& test) { return full_path(test.where.file).parent_path() != own; });
    if (!has_shared_cases || contest.has_several_problems() || was_filled_by_hand(own))
      problem.cases_folder = own;
    problem.settings_folder = own;
    apply_problem_files(problem);
  }
  if (!problem_file_in(problem.folder).empty() || !problem_file_in(problem.settings_folder).empty()) return;
  warn_of_foreign_file(problem.folder, problem);
  for (const fs::path& folder : folders) warn_of_foreign_file(folder, problem);
}

Problem read_loose_problem(const fs::path& folder, const ReadOptions& options) {
  Problem problem{.name = folder.filename(), .format = "loose", .folder = folder, .settings_folder = folder};
  problem.solutions_folder = folder / "solutions";
  read_loose_cases(problem, options);
  return problem;
}

bool has_loose_cases(const fs::path& folder) {
  return holds_test_files(list_folder(folder)) || !ContestFolder(folder, {}).test_folders().empty() ||
         !cph_files_for(folder, {}).empty();
}

}  // namespace judge::formats
