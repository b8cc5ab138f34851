#include "commands/export/validators.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "base/files.hpp"
#include "base/text.hpp"
#include "commands/export/check_function.hpp"
#include "commands/export/input_validator.hpp"
#include "commands/export/wrapper.hpp"
#include "grade/protocol.hpp"
#include "grade/reference.hpp"

namespace judge::commands::exporting {
namespace {

constexpr std::string_view any_text_source =
#include "commands/export/embedded/any_text.py.inc"
    ;
constexpr std::string_view compare_source =
#include "commands/export/embedded/compare.py.inc"
    ;
constexpr std::string_view output_validator_source =
#include "commands/export/embedded/output_validator.sh.inc"
    ;

/// Kattis's default validator applies a tolerance to integers too, which shows where they are large.
bool tolerance_spans_integers(const Problem& problem) {
  const double tolerance = problem.comparison.tolerance.value_or(0);
  const auto is_spanned = [&](std::string_view token) {
    return token.find_first_not_of("+-0123456789") == std::string_view::npos &&
           std::max(1.0, std::abs(std::strtod(std::string(token).c_str(), nullptr))) * tolerance >= 1;
  };
  return tolerance > 0 && std::ranges::any_of(problem.cases, [&](const Case& test) {
           return std::ranges::any_of(split_words(test.answer->view().bytes()), is_spanned);
         });
}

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
  } else if (options.mode != compare::Mode::tokens || tolerance_spans_integers(problem)) {
    flags.emplace_back(to_string(options.mode));
  }
  if (!options.ignore_case) flags.emplace_back("case_sensitive");
  if (options.tolerance)
    flags.insert(flags.end(), {"float_tolerance", fmt::format("{}", *options.tolerance)});
  return flags;
}

bool starts_with_mode(const std::vector<std::string>& flags) {
  return !flags.empty() && (flags[0].ends_with("lines") || flags[0].ends_with("tokens"));
}

/// The program that reads the output, or an interactor's record, if any does. `scratch` holds it if it is
/// ours.
std::optional<Tool> checker_for_export(const Problem& problem, const fs::path& scratch) {
  if (!grade::needs_answers(problem)) return std::nullopt;
  if (!checker_programs(problem.checking).empty()) return checker_programs(problem.checking)[0];
  Tool tool{{.path = scratch / "compare.py"}, Protocol::kattis, comparison_flags(problem)};
  if (!starts_with_mode(tool.arguments)) tool.arguments.insert(tool.arguments.begin(), "tokens");
  write_file(tool.source.path, compare_source);
  return tool;
}

bool may_give_scores(const Tool& tool) {
  const std::string code = fs::is_regular_file(tool.source.path) ? read_file(tool.source.path) : "";
  return std::ranges::any_of(
      std::array{"score.txt", "score_multiplier.txt", "quitp(", "\"points ", "'points "},
      [&](const char* sign) { return code.find(sign) != std::string::npos; });
}

std::string_view protocol_name(const std::optional<Tool>& tool) {
  return !tool ? "" : tool->protocol == Protocol::kattis ? "kattis" : "testlib";
}

/// Python programs by file name. One for a group's conditions passes any input that comes without its flag.
std::map<std::string, std::string> validators_of_descriptions(const PackageContents& contents) {
  if (contents.description == nullptr) return {};
  std::map<std::string, std::string> programs = {
      {"description.py", input_validator_for(*contents.description)}};
  for (const auto& [flag, description] : contents.conditioned) {
    programs[flag + ".py"] =
        replace_all(input_validator_for(*description), "sys.exit(validate(check))",
                    fmt::format("sys.exit(validate(check) if \"{}\" in sys.argv else 42)", flag));
  }
  return programs;
}

/// DOMjudge takes one folder for all of them, and refuses a package that has more.
void write_as_one_validator(const PackageContents& contents, const fs::path& folder) {
  const TempFolder scratch;
  std::vector<Tool> validators = contents.problem.validators;
  for (const auto& [name, text] : validators_of_descriptions(contents)) {
    validators.push_back({{.path = scratch.path() / name}, Protocol::kattis});
    write_file(validators.back().source.path, text);
  }
  Wrapper wrapper(contents, folder);
  std::string script = "input=$(mktemp) || exit 1\ntrap 'rm -f \"$input\"' EXIT\ncat >\"$input\"\n";
  for (std::size_t index = 0; index < validators.size(); ++index) {
    const std::string role = fmt::format("validator{}", index + 1);
    wrapper.add(role, validators[index]);
    script += fmt::format("run_{} {}<\"$input\"\n[ $? = {} ] || exit 43\n", role,
                          index < contents.problem.validators.size() ? "" : "\"$@\" ",
                          grade::accepting_code(validators[index].protocol));
  }
  wrapper.finish(script + "exit 42\n");
}

}  // namespace

OutputValidation write_output_validator(const PackageContents& contents, const fs::path& package,
                                        std::vector<Warning>& warnings) {
  const Problem& problem = contents.problem;
  const fs::path folder = package / "output_validators";
  if (!problem.interactor && checker_programs(problem.checking).empty()) {
    OutputValidation validation{.flags = comparison_flags(problem)};
    if (starts_with_mode(validation.flags)) {
      validation.kind = "custom";
      write_file(folder / "compare.py", compare_source);
    }
    return validation;
  }

  const TempFolder scratch;
  std::optional<Tool> checker = checker_for_export(problem, scratch.path());
  // Only the driver of a check function stands for another file.
  std::optional<Tool> function = checker && !checker->source.original.empty() ? checker : std::nullopt;
  if (function) {
    checker = validator_calling(contents, *function, scratch.path());
    function->source.original.clear();  // It has the driver's name, and must not be copied over it.
  }
  const Tool& first = problem.interactor ? *problem.interactor : *checker;
  const bool for_domjudge = contents.layout == Layout::domjudge;
  OutputValidation validation{.kind = problem.interactor ? "custom interactive" : "custom"};
  const bool has_odd_arguments = split_words(join(first.arguments, " ")).size() != first.arguments.size();
  const bool drops_scores =
      !has_points(problem) && ((checker && may_give_scores(*checker)) || may_give_scores(first));
  if (drops_scores)
    warnings.push_back({{first.source.path},
                        "any scores that it gives are lost, as the problem has no subtask with points"});
  const bool wants_wrapper =
      has_points(problem) || drops_scores || for_domjudge || has_odd_arguments || function;
  if (first.protocol == Protocol::kattis && !(wants_wrapper && Wrapper::can_hold(first))) {
    if (has_points(problem)) {
      warnings.push_back(
          {{first.source.path},
           "the scores that it gives are lost, as only a single file in a common language can be wrapped"});
    }
    copy_program(contents, first.source, folder / "validator");
    validation.flags = first.arguments;
    return validation;
  }

  if (has_points(problem)) {
    // DOMjudge does not know the word, and gives an interactor no arguments.
    if (!for_domjudge) validation.kind += " score";
    validation.worth = for_domjudge && problem.interactor ? Worth::in_answers : Worth::in_flags;
  }
  Wrapper wrapper(contents, folder / "testlib");
  if (problem.interactor) wrapper.add("interactor", *problem.interactor);
  if (function) wrapper.add("function", *function);
  if (checker) wrapper.add("checker", *checker);
  wrapper.finish(fmt::format("interactor={}\nchecker={}\nworth_in_answer={}\nscores_rejections={}\n{}",
                             protocol_name(problem.interactor), protocol_name(checker),
                             validation.worth == Worth::in_answers ? "yes" : "", for_domjudge ? "yes" : "",
                             output_validator_source));
  return validation;
}

void write_input_validators(const PackageContents& contents, const fs::path& package) {
  const fs::path folder = package / "input_validators";
  const std::vector<Tool>& validators = contents.problem.validators;
  if (contents.layout == Layout::domjudge && !(validators.empty() && contents.conditioned.empty()))
    return write_as_one_validator(contents, folder / "all");
  for (const auto& [name, text] : validators_of_descriptions(contents)) write_file(folder / name, text);
  if (contents.description == nullptr && validators.empty())
    write_file(folder / "any_text.py", any_text_source);
  for (const Tool& validator : validators) {
    const fs::path own = folder / ("validator-" + portable_name(validator.source.path.stem().string()));
    // Unwrapped, it would be given the groups' flags, which are meant for the description's validator.
    const bool gets_flags = std::ranges::any_of(
        contents.problem.groups, [](const Group& group) { return group.constraints.has_value(); });
    if (validator.protocol == Protocol::kattis && validator.arguments.empty() &&
        !(gets_flags && Wrapper::can_hold(validator))) {
      copy_program(contents, validator.source, own);
      continue;
    }
    Wrapper wrapper(contents, own);
    wrapper.add("validator", validator);
    wrapper.finish(validator.protocol == Protocol::kattis ? "run_validator\n"
                                                          : "run_validator || exit 43\nexit 42\n");
  }
}

}  // namespace judge::commands::exporting
