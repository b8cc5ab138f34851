#include "formats/kattis/programs.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/kattis/language.hpp"

namespace judge::formats::kattis {
namespace {

bool is_aside(const fs::path& file) {
  const std::set<std::string> extensions = {".h",   ".hh",  ".hpp", ".md",   ".txt", ".yaml", ".tex",
                                            ".pdf", ".in",  ".ans", ".out",  ".log", ".o",    ".class",
                                            ".pyc", ".exe", ".bin", ".dSYM", ".bak", ".orig", ".disabled"};
  const std::string name = to_lower(file.filename().string());
  return extensions.contains(file.extension().string()) || name == "readme" || name == "makefile";
}

Tool kattis_tool(const Package& package, const fs::path& path) {
  return {.source = {.path = path,
                     .language = package.version == Version::legacy && is_python2(path) ? "python2" : "",
                     .include_paths = {path.parent_path()},
                     .constants = package.problem.solution_defaults.constants,
                     .may_have_scripts = true,
                     .flags = package.jury_flags},
          .protocol = Protocol::kattis};
}

std::vector<Tool> tools_in(Package& package, const fs::path& folder) {
  std::vector<Tool> tools;
  if (fs::is_regular_file(folder / "build") || fs::is_regular_file(folder / "run")) {
    return {kattis_tool(package, folder)};
  }
  for (const fs::path& path : programs_in(package, folder)) {
    if (path.extension() == ".ctd" || path.extension() == ".viva") {
      package.warn({path}, "Checktestdata and VIVA validators are not supported, so this one is not run");
    } else {
      tools.push_back(kattis_tool(package, path));
    }
  }
  return tools;
}

std::vector<Tool> output_validators(Package& package) {
  const fs::path single = package.problem.folder / "output_validator";
  if (!fs::is_directory(single)) return tools_in(package, package.problem.folder / "output_validators");
  // The folder is itself the program, but drafts of the format put the program inside it.
  std::vector<Tool> inside = tools_in(package, single);
  const bool has_neighbours =
      inside.size() == 1 && is_file(inside[0].source.path) && package.list(single).size() > 1;
  if (inside.size() > 1 || has_neighbours) return {kattis_tool(package, single)};
  return inside;
}

void read_checkers(Package& package) {
  Problem& problem = package.problem;
  std::vector<Tool> validators = output_validators(package);
  if (!validators.empty() && package.version == Version::legacy && !package.wants_custom_checker) {
    package.warn({validators[0].source.path}, "not used, as problem.yaml does not say 'validation: custom'");
    validators.clear();
  }
  if (validators.empty()) {
    problem.checking = BuiltinChecker{"kattis"};
    if (package.wants_custom_checker && problem.unsupported.empty()) {
      problem.unsupported = "its output validator is missing";
    }
  } else if (package.interactive) {
    problem.interactor = validators[0];
    if (validators.size() > 1)
      package.warn({validators[1].source.path}, "only the first validator interacts");
  } else {
    problem.checking = CheckerPrograms{std::move(validators)};
  }
}

void read_grader(Package& package) {
  Problem& problem = package.problem;
  if (std::none_of(problem.groups.begin(), problem.groups.end(),
                   [](const Group& group) { return group.grader.custom; })) {
    return;
  }
  const std::vector<Tool> graders = tools_in(package, problem.folder / "graders");
  if (!graders.empty()) {
    problem.scoring.grader = graders[0];
  } else if (problem.unsupported.empty()) {
    problem.unsupported = "its grader is missing";
  }
}

}  // namespace

std::vector<fs::path> programs_in(Package& package, const fs::path& folder) {
  std::vector<fs::path> programs;
  std::vector<std::string> skipped;
  for (const fs::path& path : package.list(folder)) {
    if (is_aside(path)) continue;
    if (is_folder(path) ? !fs::is_empty(path) : is_file(path) && !is_compiled_program(path)) {
      programs.push_back(path);
    } else {
      skipped.push_back(path.filename().string());
    }
  }
  package.warn_of_all(folder, "skipped, as there is no source", skipped);
  return programs;
}

void read_tools(Package& package) {
  Problem& problem = package.problem;
  read_checkers(package);
  read_grader(package);
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    for (Tool& tool : tools_in(package, problem.folder / folder)) {
      tool.source.data_in_working_folder = true;
      problem.validators.push_back(std::move(tool));
    }
  }
  for (const char* folder : {"static_validator", "answer_validators"}) {
    if (!fs::exists(problem.folder / folder)) continue;
    package.warn({problem.folder / folder}, "this kind of validator is not supported, and is skipped");
  }
}

}  // namespace judge::formats::kattis
