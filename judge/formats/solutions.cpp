#include "formats/solutions.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/foreign.hpp"

namespace judge::formats {
namespace {

constexpr int deepest_solution_folder = 4;

bool is_ready_program(const fs::path& file) {
  return ::access(file.c_str(), X_OK) == 0 && (is_compiled_program(file) || file_starts_with(file, "#!"));
}

void collect_programs(const fs::path& folder, const program::LanguageTable& languages, int depth,
                      std::vector<fs::path>& programs) {
  const Listing listing = list_folder(folder);
  std::set<std::string> stems;
  for (const fs::path& file : listing.files) {
    if (is_source_file(file, languages)) stems.insert(to_lower(file.stem().native()));
  }
  if (depth > 0 && stems.size() > 1 && (stems.contains("main") || stems.contains("__main__"))) {
    return programs.push_back(folder);
  }
  for (const fs::path& file : listing.files) {
    const bool was_built_here = stems.contains(to_lower(file.stem().native())) || file.filename() == "a.out";
    if (is_source_file(file, languages) || (!was_built_here && is_ready_program(file)))
      programs.push_back(file);
  }
  if (depth == deepest_solution_folder) return;
  for (const fs::path& inner : listing.folders) collect_programs(inner, languages, depth + 1, programs);
}

// `taken` holds paths without extensions, so that what was built from a solution counts as part of it.
void collect_others(const fs::path& folder, const std::set<fs::path>& taken, int depth,
                    std::vector<fs::path>& others) {
  const auto is_taken = [&](const fs::path& path) {
    return taken.contains(full_path(path).replace_extension());
  };
  if (is_taken(folder)) return;
  const Listing listing = list_folder(folder);
  for (const fs::path& file : listing.files) {
    const bool is_header = extension_of(file) == ".h" || extension_of(file) == ".hpp";
    if (!is_taken(file) && !is_header && file.filename() != "a.out") others.push_back(file);
  }
  if (depth == deepest_solution_folder) return;
  for (const fs::path& inner : listing.folders) collect_others(inner, taken, depth + 1, others);
}

const Solution* own_solution_at(const Problem& problem, const fs::path& path) {
  const auto found = std::find_if(problem.solutions.begin(), problem.solutions.end(),
                                  [&](const Solution& own) { return own.source.path == path; });
  return found != problem.solutions.end() ? &*found : nullptr;
}

Solution solution_at(const Problem& problem, const fs::path& typed) {
  const fs::path path = full_path(typed);
  const Solution* own = own_solution_at(problem, path);
  Solution solution = own != nullptr ? *own : Solution{.source = problem.solution_defaults};
  solution.name = typed;
  solution.source.path = path;
  return solution;
}

Error unknown_solution(const Problem& problem, const std::string& argument) {
  std::vector<std::string> known;
  for (const Solution& own : problem.solutions) known.push_back(own.name);
  std::string hint =
      known.empty() ? "" : fmt::format("{} has {}", problem.name, clip(join(known, ", "), 300));
  const fs::path typed_folder = fs::path(argument).parent_path();
  for (const fs::path& file : list_folder(full_path(typed_folder)).files)
    known.push_back(typed_folder / file.filename());
  if (const auto nearest = nearest_word(clip(argument, 200), known))
    hint = fmt::format("did you mean \"{}\"?", *nearest);
  return Error(fmt::format("there is no solution \"{}\"", printable(argument)), hint);
}

Solution own_solution_named(const Problem& problem, const std::string& argument) {
  std::vector<Solution> candidates = problem.solutions;
  if (problem.reference && own_solution_at(problem, problem.reference->source.path) == nullptr) {
    candidates.push_back(*problem.reference);
  }
  for (const Solution& own : candidates) {
    if (own.name == argument) return own;
  }
  std::erase_if(candidates, [&](const Solution& own) { return fs::path(own.name).filename() != argument; });
  if (candidates.empty()) throw unknown_solution(problem, argument);
  if (candidates.size() == 1) return candidates[0];
  throw Error(fmt::format("{} has {} solutions called \"{}\"", problem.name, candidates.size(), argument),
              fmt::format("say which, such as {} or {}", candidates[0].name, candidates[1].name));
}

}  // namespace

bool is_source_file(const fs::path& file, const program::LanguageTable& languages) {
  return extension_of(file) == ".sh" ||
         std::any_of(languages.rows().begin(), languages.rows().end(),
                     [&](const program::Language& language) { return language.has_extension(file); });
}

std::vector<fs::path> programs_under(const fs::path& folder, const program::LanguageTable& languages) {
  std::vector<fs::path> programs;
  collect_programs(folder, languages, 0, programs);
  return programs;
}

std::vector<fs::path> files_left_out(const fs::path& folder, const std::vector<Solution>& solutions) {
  std::set<fs::path> taken;
  for (const Solution& solution : solutions) taken.insert(fs::path(solution.source.path).replace_extension());
  std::vector<fs::path> others;
  collect_others(folder, taken, 0, others);
  return others;
}

Solution find_solution(const Problem& problem, const std::string& argument) {
  return is_present(argument) ? solution_at(problem, argument) : own_solution_named(problem, argument);
}

std::vector<Solution> find_solutions(const Problem& problem, const std::string& argument,
                                     const program::Settings& settings) {
  if (!is_folder(argument) || own_solution_at(problem, full_path(argument)) != nullptr) {
    return {find_solution(problem, argument)};
  }
  std::vector<Solution> solutions;
  // A package knows best which of its folders are single programs.
  for (const Solution& own : problem.solutions) {
    const fs::path inner = own.source.path.lexically_relative(full_path(argument));
    if (!inner.empty() && *inner.begin() != "..") solutions.push_back(solution_at(problem, argument / inner));
  }
  if (!solutions.empty()) return solutions;
  refuse_foreign_folder(argument, "this folder is a problem, not a folder of solutions");
  for (const fs::path& path : programs_under(argument, program::LanguageTable(settings.languages))) {
    solutions.push_back(solution_at(problem, path));
  }
  if (solutions.empty()) {
    throw Error(fmt::format("the folder {} holds no solutions", printable(argument)),
                "judge doctor lists the languages that the judge knows");
  }
  return solutions;
}

}  // namespace judge::formats
