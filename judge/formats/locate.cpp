#include "formats/locate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/foreign.hpp"
#include "formats/loose/cargo_compete.hpp"
#include "formats/loose/contest.hpp"
#include "formats/loose/reader.hpp"
#include "formats/native/layout.hpp"
#include "formats/open.hpp"
#include "formats/zip/unpack.hpp"

namespace judge::formats {
namespace {

bool is_marked_problem(const fs::path& folder) {
  // The root of a collection has a testcases/ too.
  return layout_of(folder) != Layout::loose &&
         (!is_folder(folder / "problems") || !problem_file_in(folder).empty());
}

fs::path nearest_problems_folder() {
  for (const fs::path& folder : folders_upward(fs::current_path())) {
    if (is_folder(folder / "problems")) return folder / "problems";
  }
  return {};
}

fs::path installed_problems_folder() { return install_prefix() / "share/judge/problems"; }

// problems/NAME, if this is testcases/NAME or solutions/NAME beside it.
fs::path problem_served_by(const fs::path& folder) {
  const fs::path part = folder.parent_path();
  if (part.filename() != "testcases" && part.filename() != "solutions") return {};
  fs::path problem = part.parent_path() / "problems" / folder.filename();
  return is_folder(problem) ? problem : fs::path();
}

fs::path problem_enclosing(const fs::path& start) {
  fs::path inner;
  for (const fs::path& folder : folders_upward(start)) {
    if (fs::path served = problem_served_by(folder); !served.empty()) return served;
    // A bare testcases/ or data/ claims only what lies in the problem's own parts.
    const bool is_near = inner.empty() || inner == "solutions" || inner == "testcases" ||
                         inner == "submissions" || inner == "data";
    const Layout layout = layout_of(folder);
    const bool is_bare =
        (layout == Layout::native || layout == Layout::kattis) && problem_file_in(folder).empty();
    if (is_marked_problem(folder) && (is_near || !is_bare)) return folder;
    inner = folder.filename();
  }
  return {};
}

// A testcases/ alone does not make one problem of a.cpp to f.cpp.
bool is_contest_with_testcases(const fs::path& folder, const fs::path& source) {
  if (!is_folder(folder / "testcases") || is_folder(folder / "solutions") || !problem_file_in(folder).empty())
    return false;
  const ContestFolder contest(folder, source);
  return contest.has_several_problems() || !contest.problem_folders().empty();
}

fs::path problem_named(const std::string& name) {
  if (name.empty() || name.starts_with('.') || name.starts_with('/')) return {};
  for (const fs::path& problems : {nearest_problems_folder(), installed_problems_folder()}) {
    if (problems.empty()) continue;
    if (is_folder(problems / name) || is_zip(problems / name)) return full_path(problems / name);
    if (is_zip(problems / (name + ".zip"))) return problems / (name + ".zip");
  }
  return {};
}

// What the argument stands for, unless it is a folder that nothing marks as a problem.
fs::path marked_or_named_problem(const std::string& argument) {
  if (argument.empty()) return {};
  fs::path path = full_path(argument);
  if (is_zip(path) || (is_folder(path) && is_marked_problem(path))) return path;
  if (is_file(path) && path == problem_file_in(path.parent_path())) return path.parent_path();
  const bool holds_tests = is_folder(path) && problem_served_by(path).empty() &&
                           (has_loose_cases(path) || find_foreign_file(path));
  return holds_tests ? path : problem_named(argument);
}

bool is_zipped_package(const fs::path& file) {
  if (!is_zip(file)) return false;
  const std::vector<fs::path> names = names_in_zip(file);
  return std::any_of(names.begin(), names.end(), [](const fs::path& name) {
    const fs::path last = name.filename();
    return std::distance(name.begin(), name.end()) <= 2 &&
           (last == "problem.xml" || last == "problem.yaml" || last == "domjudge-problem.ini");
  });
}

std::vector<fs::path> problems_inside(const fs::path& folder, int levels) {
  const Listing listing = list_folder(folder);
  std::vector<fs::path> problems;
  for (const fs::path& inner : listing.folders) {
    if (is_marked_problem(inner) || (folder.filename() == "problems" && has_loose_cases(inner))) {
      problems.push_back(inner);
    } else if (levels > 1) {
      for (fs::path& deeper : problems_inside(inner, levels - 1)) problems.push_back(std::move(deeper));
    }
  }
  const bool is_all_zips = std::all_of(listing.files.begin(), listing.files.end(), is_zip);
  if (folder.filename() == "problems" || (levels > 1 && problems.empty() && is_all_zips)) {
    std::copy_if(listing.files.begin(), listing.files.end(), std::back_inserter(problems), is_zip);
  } else if (problems.empty()) {
    // Beside the folders of problems, zips are likely to be copies of them.
    std::copy_if(listing.files.begin(), listing.files.end(), std::back_inserter(problems), is_zipped_package);
  }
  return problems;
}

Error unknown_problem(const std::string& argument) {
  std::vector<std::string> known;
  for (const fs::path& path : all_problems()) known.push_back(path.filename());
  const auto nearest = nearest_word(clip(argument, 80), known);
  return Error(fmt::format("there is no problem \"{}\"", printable(argument)),
               nearest         ? fmt::format("did you mean \"{}\"?", *nearest)
               : known.empty() ? "give the path of its folder or .zip, or start it with judge new"
                               : "judge list shows the problems; or give the path of a folder or .zip");
}

}  // namespace

bool is_problem_argument(const std::string& argument) { return !marked_or_named_problem(argument).empty(); }

fs::path find_problem(const std::string& argument) {
  if (fs::path found = marked_or_named_problem(argument); !found.empty()) return found;
  if (!is_folder(argument)) throw unknown_problem(argument);
  const fs::path served = problem_served_by(full_path(argument));
  return served.empty() ? full_path(argument) : served;
}

Problem open_problem(const std::string& argument, const ReadOptions& options) {
  return read_problem(find_problem(argument), options);
}

Problem open_problem_around(const fs::path& solution, bool with_cases) {
  const ReadOptions options{solution, with_cases};
  const fs::path here = fs::current_path();
  const fs::path beside = !is_present(solution) ? here
                          : is_folder(solution) ? full_path(solution)
                                                : full_path(solution).parent_path();
  const fs::path package = cargo_compete_package(beside);
  if (!package.empty() && layout_of(package) == Layout::loose) return read_loose_problem(package, options);
  if (is_contest_with_testcases(beside, solution)) return read_loose_problem(beside, options);
  for (const fs::path& start : {beside, here}) {
    const fs::path folder = problem_enclosing(start);
    if (!folder.empty()) return read_problem(folder, {folder == beside ? solution : fs::path(), with_cases});
  }
  const auto is_found = [](const Problem& found) {
    return !found.cases.empty() || !problem_file_in(found.settings_folder).empty();
  };
  Problem problem = read_loose_problem(beside, options);
  if (is_found(problem) || beside == here) return problem;
  // With src/a.cpp, the tests are often in the folder that the user stands in.
  Problem nearby = read_loose_problem(here, options);
  // What is saved for a.cpp here is not for round2/a.cpp.
  const bool has_namesake = is_present(here / solution.filename()) && !is_folder(solution);
  if (is_found(nearby) && !(has_namesake && nearby.cases_folder == nearby.settings_folder)) return nearby;
  problem.searched.push_back(nearby.searched.at(0));
  return problem;
}

std::vector<fs::path> all_problems() {
  if (const fs::path problems = nearest_problems_folder(); !problems.empty())
    return problems_inside(problems, 2);
  if (fs::path own = problem_enclosing(fs::current_path()); !own.empty()) return {std::move(own)};
  std::vector<fs::path> here = ContestFolder(fs::current_path(), {}).problem_folders();
  for (fs::path& inside : problems_inside(fs::current_path(), 1)) here.push_back(std::move(inside));
  return here.empty() ? problems_inside(installed_problems_folder(), 1) : here;
}

std::vector<fs::path> problems_in(const std::string& argument) {
  const fs::path path = find_problem(argument);
  if (!is_folder(path) || is_marked_problem(path)) return {path};
  const fs::path top = is_folder(path / "problems") ? path / "problems" : path;
  std::vector<fs::path> inside = problems_inside(top, 2);
  if (inside.empty() && !has_loose_cases(path)) inside = problems_inside(top, 3);
  return inside.empty() ? std::vector{path} : inside;
}

}  // namespace judge::formats
