#include "commands/export/validators.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/shell.hpp"
#include "base/text.hpp"
#include "commands/export/input_validator.hpp"

namespace judge::commands::exporting {
namespace {

constexpr std::string_view any_text_source =
#include "commands/export/embedded/any_text.py.inc"
    ;
constexpr std::string_view compare_source =
#include "commands/export/embedded/compare.py.inc"
    ;
constexpr std::string_view testlib_output_source =
#include "commands/export/embedded/testlib_output.sh.inc"
    ;

/// A folder whose `build` and `run` scripts wrap programs that do not speak Kattis's protocol.
class WrappedTools {
 public:
  WrappedTools(const PackageContents& contents, fs::path folder)
      : contents_(contents), folder_(std::move(folder)) {}

  /// The `run` script can then call run_ROLE.
  void add(const std::string& role, const Tool& tool) {
    static const std::map<std::string, std::string_view> compilers = {
        {".c", "cc -O2 -o program SOURCE -lm"},
        {".cc", "c++ -O2 -std=gnu++20 -I. -o program SOURCE"},
        {".cpp", "c++ -O2 -std=gnu++20 -I. -o program SOURCE"},
        {".rs", "rustc -O --edition 2021 -o program SOURCE"},
        {".go", "go build -o program SOURCE"}};
    static const std::map<std::string, std::string_view> interpreters = {
        {".py", "python3"}, {".sh", "bash"}, {".pl", "perl"}, {".js", "node"}, {".java", "java"}};

    const fs::path source = copy_program(contents_, tool.source, folder_ / role).filename();
    const std::string home = fmt::format("\"$(dirname \"$0\")\"/{}/", role);
    std::string command = home + "program";
    if (const auto compiler = compilers.find(source.extension()); compiler != compilers.end()) {
      build_ +=
          fmt::format("(cd {} && {})\n", role, replace_all(compiler->second, "SOURCE", source.string()));
    } else if (const auto interpreter = interpreters.find(source.extension());
               interpreter != interpreters.end()) {
      command = fmt::format("{} {}{}", interpreter->second, home, source.string());
    } else {
      throw Error(Location{tool.source.path},
                  fmt::format("a testlib {} in this language cannot be exported", role),
                  "write it as one file of C++ or Python, or by Kattis's protocol");
    }
    if (!tool.arguments.empty()) command += " " + shell_join(tool.arguments);
    run_ += fmt::format("run_{}() {{ {} \"$@\"; }}\n", role, command);
  }

  void finish(std::string_view script) const {
    for (const auto& [name, text] :
         {std::pair("build", build_), std::pair("run", run_ + std::string(script))}) {
      write_file(folder_ / name, text);
      fs::permissions(folder_ / name, fs::perms(0755));
    }
  }

 private:
  const PackageContents& contents_;
  fs::path folder_;
  std::string build_ = "#!/bin/sh\nset -e\n";
  std::string run_ = "#!/bin/sh\n";
};

/// The arguments of compare.py, or of the default validator if they do not start with a mode.
std::vector<std::string> comparison_flags(const Problem& problem) {
  static const std::map<std::string, std::vector<std::string>> builtin = {
      {"kattis", {}},
      {"yesno", {}},
      {"nyesno", {}},
      {"wcmp", {"case_sensitive"}},
      {"ncmp", {"case_sensitive"}},
      {"hcmp", {"case_sensitive"}},
      {"lcmp", {"token-lines", "case_sensitive"}},
      {"fcmp", {"lines", "case_sensitive"}},
      {"uncmp", {"unordered-tokens", "case_sensitive"}},
      {"rcmp4", {"float_tolerance", "1e-4"}},
      {"rcmp6", {"float_tolerance", "1e-6"}},
      {"rcmp9", {"float_tolerance", "1e-9"}}};
  if (!builtin_name(problem.checking).empty()) {
    const auto found = builtin.find(builtin_name(problem.checking));
    if (found == builtin.end())
      throw Error("the checker " + builtin_name(problem.checking) + " cannot be exported");
    return builtin_name(problem.checking) == "kattis" ? problem.checker_arguments : found->second;
  }

  const compare::Options& options = problem.comparison;
  std::vector<std::string> flags;
  if (options.mode == compare::Mode::exact) {
    flags.emplace_back("space_change_sensitive");
  } else if (options.mode != compare::Mode::tokens) {
    flags.emplace_back(to_string(options.mode));
  }
  if (!options.ignore_case) flags.emplace_back("case_sensitive");
  if (options.tolerance)
    flags.insert(flags.end(), {"float_tolerance", fmt::format("{}", *options.tolerance)});
  return flags;
}

}  // namespace

OutputValidation write_output_validator(const PackageContents& contents, const fs::path& package) {
  const Problem& problem = contents.problem;
  const fs::path folder = package / "output_validators";
  if (!problem.interactor && checker_programs(problem.checking).empty()) {
    OutputValidation validation{.flags = comparison_flags(problem)};
    if (!validation.flags.empty() &&
        (validation.flags[0].ends_with("lines") || validation.flags[0].ends_with("tokens"))) {
      validation.kind = "custom";
      write_file(folder / "compare.py", compare_source);
    }
    return validation;
  }

  const Tool& first = problem.interactor ? *problem.interactor : checker_programs(problem.checking)[0];
  const std::string kind = problem.interactor ? "custom interactive" : "custom";
  if (first.protocol == Protocol::kattis) {
    copy_program(contents, first.source, folder / "validator");
    return {.kind = kind, .flags = first.arguments};
  }
  if (!builtin_name(problem.checking).empty()) {
    throw Error("a built-in checker beside an interactor cannot be exported",
                "let the interactor decide alone, or write the checker as a program");
  }
  WrappedTools wrapped(contents, folder / "testlib");
  if (problem.interactor) wrapped.add("interactor", *problem.interactor);
  if (!checker_programs(problem.checking).empty())
    wrapped.add("checker", checker_programs(problem.checking)[0]);
  wrapped.finish(testlib_output_source);
  return {.kind = has_points(problem) ? kind + " score" : kind, .wants_points = has_points(problem)};
}

void write_input_validators(const PackageContents& contents, const fs::path& package) {
  const fs::path folder = package / "input_validators";
  const std::vector<Tool>& validators = contents.problem.validators;
  if (contents.description != nullptr) {
    write_file(folder / "description.py", input_validator_for(*contents.description));
  } else if (validators.empty()) {
    write_file(folder / "any_text.py", any_text_source);
  }
  for (const Tool& validator : validators) {
    const fs::path own = folder / ("validator-" + portable_name(validator.source.path.stem().string()));
    if (validator.protocol == Protocol::kattis && validator.arguments.empty()) {
      copy_program(contents, validator.source, own);
      continue;
    }
    WrappedTools wrapped(contents, own);
    wrapped.add("validator", validator);
    wrapped.finish(validator.protocol == Protocol::kattis ? "run_validator\n"
                                                          : "run_validator || exit 43\nexit 42\n");
  }
}

}  // namespace judge::commands::exporting
