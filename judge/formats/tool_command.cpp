#include "formats/tool_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/files.hpp"
#include "base/shell.hpp"
#include "base/text.hpp"
#include "compare/builtin.hpp"
#include "formats/folder.hpp"

namespace judge::formats {
namespace {

fs::path find_program_file(std::string_view name, const std::vector<fs::path>& folders) {
  if (name.empty()) return {};
  for (const fs::path& folder : folders) {
    if (is_present(folder / name)) return full_path(folder / name);
  }
  return {};
}

// The language that an interpreter stands for; empty where the script's own name tells.
std::optional<std::string> language_run_by(const fs::path& interpreter) {
  std::string name = interpreter.filename();
  name.erase(name.find_last_not_of("0123456789.") + 1);
  if (name == "python" || name == "pypy" || name == "perl" || name == "java") return name;
  if (name == "node" || name == "nodejs") return "javascript";
  if (name == "sh" || name == "bash") return "";
  return std::nullopt;
}

Error missing_program(const std::string& name, const std::vector<fs::path>& folders, const Location& where) {
  std::vector<std::string> shown;
  std::vector<std::string> neighbours;
  for (const fs::path& folder : folders) {
    const std::string place = display_path(full_path(folder)).string() + "/";
    if (std::find(shown.begin(), shown.end(), place) == shown.end()) shown.push_back(place);
    for (const fs::path& file : list_folder(folder).files) neighbours.push_back(file.filename());
  }
  const auto nearest = nearest_word(clip(name, 80), neighbours);
  return {where, fmt::format("there is no program \"{}\"", printable(clip(name, 80))),
          nearest ? fmt::format("did you mean \"{}\"?", *nearest) : "looked in " + join(shown, " and ")};
}

// Polygon calls wcmp "std::wcmp.cpp".
std::string_view plain_checker_name(std::string_view name) {
  if (name.starts_with("std::")) name.remove_prefix(5);
  if (name.ends_with(".cpp")) name.remove_suffix(4);
  return name;
}

void set_checker_arguments(Problem& problem, std::vector<std::string> arguments) {
  problem.checker_arguments = std::move(arguments);
  for (Case& test : problem.cases) test.checker_arguments.reset();
}

void set_kattis_flags(Problem& problem, std::vector<std::string> flags, const Location& where) {
  const compare::CheckResult trial = compare::run_builtin_checker("kattis", flags, Blob(), Blob());
  if (trial.outcome == compare::Outcome::failure) {
    throw Error(where, trial.message, "write it like \"kattis case_sensitive float_tolerance 1e-6\"");
  }
  set_checker_arguments(problem, std::move(flags));
}

}  // namespace

Tool parse_tool(std::string_view command, const std::vector<fs::path>& folders, const Location& where) {
  Tool tool;
  tool.source.path = find_program_file(trim(command), folders);
  if (!tool.source.path.empty()) return tool;

  std::vector<std::string> words = shell_split(command, where);
  if (words.empty()) throw Error(where, "the command is empty", "name a source file or an executable");
  if (const auto language = language_run_by(words[0]); language && words.size() > 1) {
    tool.source.language = *language;
    words.erase(words.begin());
  }
  tool.source.path = find_program_file(words[0], folders);
  if (tool.source.path.empty()) throw missing_program(words[0], folders, where);
  tool.arguments.assign(words.begin() + 1, words.end());
  return tool;
}

Tool with_seed(Tool tool, std::uint64_t seed) {
  for (std::string& argument : tool.arguments)
    argument = replace_all(argument, "{seed}", std::to_string(seed));
  return tool;
}

void set_checker(Problem& problem, std::string_view command, const std::vector<fs::path>& folders,
                 const Location& where) {
  const std::vector<std::string_view> words = split_words(command);
  const bool is_kattis = !words.empty() && words[0] == "kattis";
  // A package's flags were meant for its own validator, which may be its interactor.
  if (!problem.interactor) set_checker_arguments(problem, {});
  const std::string_view name = is_kattis ? words[0] : plain_checker_name(trim(command));
  if (compare::is_builtin_checker(name) && find_program_file(trim(command), folders).empty()) {
    problem.checking = BuiltinChecker{std::string(name)};
    if (is_kattis) set_kattis_flags(problem, {words.begin() + 1, words.end()}, where);
    return;
  }
  try {
    problem.checking = CheckerPrograms{{parse_tool(command, folders, where)}};
  } catch (Error& error) {
    if (command.find_first_of("./") == std::string_view::npos) {
      error.hint += "; the built-in checkers are " + join(compare::builtin_checker_names(), ", ");
    }
    throw;
  }
}

void set_graders(Problem& problem, const std::vector<std::string>& names,
                 const std::vector<fs::path>& folders, const Location& where) {
  std::vector<fs::path> graders;
  for (const std::string& name : names) {
    const auto holder =
        std::ranges::find_if(folders, [&](const fs::path& folder) { return is_file(folder / name); });
    if (holder == folders.end()) throw Error(where, fmt::format("there is no grader {}", printable(name)));
    graders.push_back(fs::weakly_canonical(*holder / name));
  }
  std::erase_if(problem.solutions, [&](const Solution& solution) {
    return std::ranges::count(graders, fs::weakly_canonical(solution.source.path)) > 0;
  });
  for (Solution& solution : problem.solutions) solution.source.graders = graders;
  if (problem.reference) problem.reference->source.graders = graders;
  problem.solution_defaults.graders = std::move(graders);
}

}  // namespace judge::formats
