#include "formats/loose/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.hpp"
#include "formats/case_collector.hpp"
#include "formats/loose/cph.hpp"
#include "formats/loose/file_name.hpp"
#include "formats/solutions.hpp"

namespace judge::formats {
namespace {

constexpr std::array<std::string_view, 6> test_folder_names = {"tests",   "test",   "testcases",
                                                               "samples", "sample", "testdata"};

// In a folder that serves several solutions, the tests of a.cpp may lie in tests/a/.
std::vector<fs::path> test_folders_in(const Listing& listing, const fs::path& solution) {
  std::vector<fs::path> folders;
  for (const std::string_view name : test_folder_names) {
    const fs::path folder = listing.folder_named({name});
    const bool serves_collection = name == "testcases" && !listing.folder_named({"problems"}).empty();
    if (folder.empty() || serves_collection) continue;
    const fs::path own = solution.empty()
                             ? fs::path()
                             : list_folder(folder).folder_named({to_lower(solution.stem().native())});
    folders.push_back(own.empty() ? folder : own);
  }
  return folders;
}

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

// "b2" and "b-small" are named after b.cpp; "big" is not.
bool is_named_after(const Case& test, const fs::path& solution) {
  const std::string stem = to_lower(solution.stem().native());
  const std::string name = to_lower(test.name.substr(test.name.rfind('/') + 1));
  if (stem.empty() || std::isdigit(static_cast<unsigned char>(stem[0])) != 0 || !name.starts_with(stem))
    return false;
  const auto next = static_cast<unsigned char>(name[stem.size()]);
  const bool continues_number =
      std::isdigit(next) != 0 && std::isdigit(static_cast<unsigned char>(stem.back())) != 0;
  return std::isalpha(next) == 0 && !continues_number;
}

// A contest's folder holds a.cpp with a1.in and b.cpp with b1.in.
void drop_cases_of_other_solutions(Problem& problem, const Listing& listing, const fs::path& solution) {
  const auto is_own = [&](const Case& test) {
    return test.where.line == 0 && is_named_after(test, solution);
  };
  if (std::none_of(problem.cases.begin(), problem.cases.end(), is_own)) return;
  const program::LanguageTable languages({});
  std::vector<fs::path> others;
  std::copy_if(listing.files.begin(), listing.files.end(), std::back_inserter(others),
               [&](const fs::path& file) { return is_source_file(file, languages); });
  const std::size_t dropped = std::erase_if(problem.cases, [&](const Case& test) {
    return test.where.line == 0 && !is_own(test) &&
           std::any_of(others.begin(), others.end(),
                       [&](const fs::path& other) { return is_named_after(test, other); });
  });
  if (dropped == 0) return;
  problem.warnings.push_back(
      {{},
       fmt::format("left out {} named after other solutions; --tests takes a whole folder",
                   count_of(dropped, "case"))});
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

void read_loose_cases(Problem& problem, const fs::path& solution) {
  const Listing listing = list_folder(problem.folder);
  const std::vector<fs::path> folders = test_folders_in(listing, solution);
  problem.cases_folder = folders.empty() ? problem.folder / "tests" : folders[0];
  problem.searched.push_back(
      fmt::format("{}/ or its tests/, test/ or samples/", display_path(problem.folder).string()));

  CaseCollector collector(problem);
  collector.add_folder(problem.folder, CaseCollector::Scope::top);
  for (const fs::path& folder : folders) {
    // Names stay short unless they could clash.
    collector.add_folder(folder, CaseCollector::Scope::tree,
                         collector.empty() ? "" : folder.filename().string());
  }
  if (const fs::path stored = find_cph_file(problem.folder, solution);
      !stored.empty() && problem.format == "loose") {
    collector.add_cases(read_cph_file(stored, problem), collector.empty() ? "" : "cph");
  }
  collector.finish();
  drop_cases_of_other_solutions(problem, listing, solution);
  warn_of_output_txt(problem);
}

Problem read_loose_problem(const fs::path& folder, const fs::path& solution) {
  Problem problem{.name = folder.filename(), .format = "loose", .folder = folder};
  problem.solutions_folder = folder / "solutions";
  read_loose_cases(problem, solution);
  return problem;
}

bool has_loose_cases(const fs::path& folder) {
  const Listing listing = list_folder(folder);
  return holds_test_files(listing) || !test_folders_in(listing, {}).empty() ||
         !find_cph_file(folder, {}).empty();
}

}  // namespace judge::formats
