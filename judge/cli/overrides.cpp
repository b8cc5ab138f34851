#include "cli/overrides.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/options.hpp"
#include "formats/open.hpp"
#include "formats/tool_command.hpp"

namespace judge::cli {
namespace {

Written written_in(const Option& option, const std::string& text) {
  return {text, {.file = option.name, .line = 1, .column = 1}};
}

void override_limits(const Arguments& arguments, Problem& problem) {
  if (const auto text = arguments.text(option::time_limit)) {
    problem.time_limit = parse_time_limit(*text, location_of(option::time_limit));
    problem.derived_time_limit.reset();
    for (Case& test : problem.cases) test.time_limit.reset();
  }
  if (const auto text = arguments.text(option::memory_limit)) {
    problem.memory_limit = parse_size(*text, location_of(option::memory_limit));
  }
  if (const auto text = arguments.text(option::output_limit)) {
    problem.output_limit = parse_size(*text, location_of(option::output_limit));
  }
}

NamedFiles parse_named_files(const std::string& text) {
  const std::size_t comma = text.find(',');
  NamedFiles files{text.substr(0, comma), comma == std::string::npos ? "" : text.substr(comma + 1)};
  const auto is_usable = [](const std::string& name) { return name.empty() || is_plain_file_name(name); };
  if (comma == std::string::npos || !is_usable(files.read) || !is_usable(files.write) ||
      (!files.read.empty() && files.read == files.write)) {
    throw Error(location_of(option::io), "expected two file names with a comma between them",
                "write it like a.in,a.out; leave a side empty to keep its standard stream");
  }
  return files;
}

/// What Kattis's default validator was told, as a comparison that options can then change.
compare::Options comparison_by_flags(const std::vector<std::string>& flags) {
  compare::Options options{.ignore_case = true};
  for (std::size_t index = 0; index < flags.size(); ++index) {
    if (flags[index] == "case_sensitive") options.ignore_case = false;
    if (flags[index] == "space_change_sensitive") options.mode = compare::Mode::exact;
    if (flags[index].ends_with("_tolerance") && index + 1 < flags.size())
      options.tolerance = compare::parse_tolerance(flags[index + 1]);
  }
  return options;
}

void set_checker_aside(Problem& problem) {
  if (builtin_name(problem.checking) == "kattis") {
    problem.comparison = comparison_by_flags(problem.checker_arguments);
  } else if (has_checker(problem.checking)) {
    problem.warnings.push_back(
        {{}, "the problem's checker is not used, as the options ask for a plain comparison"});
  }
  problem.checking = Comparison{};
}

void override_checking(const Arguments& arguments, Problem& problem) {
  const std::vector<fs::path> folders = {fs::current_path(), problem.folder};
  if (const auto text = arguments.text(option::checker)) {
    formats::set_checker(problem, *text, folders, location_of(option::checker));
  }
  // What a check function returns is compared under the tolerance.
  const bool tunes_comparison = arguments.has(option::tolerance) || arguments.has(option::ignore_case);
  if (arguments.has(option::compare) || (tunes_comparison && !is_check_function(problem.checking))) {
    if (arguments.has(option::checker))
      problem.warnings.push_back(
          {{}, "--compare, --tolerance and --ignore-case have no effect beside --checker"});
    else
      set_checker_aside(problem);
  }
  if (const auto text = arguments.text(option::compare)) {
    problem.comparison.mode = compare::parse_mode(*text, location_of(option::compare));
  }
  if (const auto text = arguments.text(option::tolerance)) {
    problem.comparison.tolerance = compare::parse_tolerance(*text, location_of(option::tolerance));
  }
  problem.comparison.ignore_case |= arguments.has(option::ignore_case);

  if (const auto interactor = tool_given(arguments, option::interactor, problem)) {
    problem.interactor = interactor;
    // A package has this one only for want of its own.
    if (builtin_name(problem.checking) == "kattis" && !arguments.has(option::checker))
      problem.checking = Comparison{};
  }
}

formats::NewSettings typed_settings(const Arguments& arguments, const Problem& problem) {
  formats::NewSettings settings;
  for (const Option& typed :
       {option::input_format, option::function, option::compare, option::tolerance, option::checker}) {
    if (const auto text = arguments.text(typed))
      settings[replace_all(typed.name.substr(2), "-", "_")] = *text;
  }
  if (arguments.all(option::function).size() > 1) settings.erase("function");
  if (arguments.has(option::ignore_case)) settings["ignore_case"] = "true";
  if (arguments.has(option::checker) && !checker_programs(problem.checking).empty())
    settings["checker"] = formats::tool_setting(problem, checker_programs(problem.checking).front());
  if (arguments.has(option::interactor))
    settings["interactor"] = formats::tool_setting(problem, *problem.interactor);
  return settings;
}

}  // namespace

std::optional<Tool> tool_given(const Arguments& arguments, const Option& option, const Problem& problem) {
  const std::optional<std::string> command = arguments.text(option);
  if (!command) return std::nullopt;
  return formats::parse_tool(*command, {fs::current_path(), problem.folder}, location_of(option));
}

void apply_overrides(const Arguments& arguments, Problem& problem) {
  if (const auto path = arguments.text(option::tests)) formats::replace_cases(problem, *path);
  if (const std::vector<std::string> paths = arguments.all(option::tests);
      !paths.empty() && paths.front() != paths.back()) {
    problem.warnings.push_back(
        {location_of(option::tests), fmt::format("only the last is used: {}", printable(paths.back()))});
  }
  if (const auto text = arguments.text(option::input_format)) {
    problem.input_format = written_in(option::input_format, *text);
  }
  if (arguments.has(option::function)) problem.functions.clear();
  for (const std::string& text : arguments.all(option::function)) {
    problem.functions.push_back(written_in(option::function, text));
  }
  if (const auto text = arguments.text(option::io)) problem.io = parse_named_files(*text);
  if (arguments.has(option::grader))
    formats::set_graders(problem, arguments.all(option::grader), {fs::current_path(), problem.folder},
                         location_of(option::grader));
  override_limits(arguments, problem);
  override_checking(arguments, problem);
}

formats::SavedSettings save_settings(Invocation& invocation, const Problem& problem,
                                     formats::NewSettings settings) {
  settings.merge(typed_settings(invocation.arguments(), problem));
  if (settings.empty()) return {};
  if (problem.settings_folder.empty()) {
    invocation.terminal().warn({{}, "settings are not saved into a package or a zip"});
    return {};
  }
  formats::SavedSettings result = formats::save_settings(problem, settings);
  for (const Warning& warning : result.refused) invocation.terminal().warn(warning);
  if (!result.saved.empty()) {
    invocation.terminal().note(fmt::format("saved {} in {}", join(result.saved, ", "),
                                           printable(display_path(result.file).native())));
  }
  return result;
}

}  // namespace judge::cli
