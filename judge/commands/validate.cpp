#include <fmt/format.h>

#include <unistd.h>
#include <algorithm>
#include <atomic>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/exit_status.hpp"
#include "base/observer.hpp"
#include "base/text.hpp"
#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"
#include "commands/validator_option.hpp"
#include "formats/folder.hpp"
#include "formats/locate.hpp"
#include "formats/loose/file_name.hpp"
#include "grade/grade_case.hpp"
#include "input/model/print.hpp"
#include "input/read/reader.hpp"
#include "input/violation.hpp"

namespace judge::commands {
namespace {

struct InputToValidate {
  fs::path name;
  Blob text;
};

struct ValidatedInput {
  fs::path name;
  std::optional<input::Violation> violation;  ///< Its line is 0 if it comes from a validator program.
};

struct ValidateResult {
  std::string problem;
  std::vector<ValidatedInput> inputs;

  std::size_t invalid_count() const;
};

inline ExitStatus exit_status_of(const ValidateResult& result) {
  return result.invalid_count() > 0 ? ExitStatus::found_failure : ExitStatus::fine;
}

/// Validator programs are strict, so under lenient reading they get the input in strict form.
Blob tidied_for_validators(const grade::Inputs& inputs, const Blob& text) {
  if (inputs.description() == nullptr) return text;
  const input::Syntax& syntax = inputs.description()->syntax();
  return Blob(input::print(
      syntax, std::get<input::Values>(input::read(syntax, text.view().bytes(), input::Layout::lenient))));
}

/// The case whose input is stored in that file, if there is one: its validators may have arguments.
const Case* case_stored_in(const Problem& problem, const fs::path& file) {
  for (const Case& test : problem.cases) {
    const auto* stored = std::get_if<Blob>(&test.input);
    std::error_code missing;
    if (stored != nullptr && stored->path().filename() == file.filename() &&
        fs::equivalent(stored->path(), file, missing))
      return &test;
  }
  return nullptr;
}

std::optional<input::Violation> first_violation(const grade::Context& context, grade::Worker& worker,
                                                const InputToValidate& given, input::Layout layout) {
  const grade::Inputs& inputs = context.inputs;
  const bool lenient = layout == input::Layout::lenient;
  const Blob text = lenient ? inputs.cleaned(given.text) : given.text;
  if (inputs.description() != nullptr) {
    if (auto violation = inputs.description()->validate(text.view().bytes(), layout)) return violation;
  }
  if (context.problem.validators.empty()) return std::nullopt;
  const auto objection =
      inputs.validators_objection(worker, lenient ? tidied_for_validators(inputs, text) : text,
                                  case_stored_in(context.problem, given.name));
  return objection ? std::optional(input::Violation{.message = *objection}) : std::nullopt;
}

std::size_t ValidateResult::invalid_count() const {
  return std::count_if(inputs.begin(), inputs.end(),
                       [](const ValidatedInput& each) { return each.violation.has_value(); });
}

/// The file itself, or a folder's inputs in natural order. Throws an Error if there are none.
std::vector<InputToValidate> inputs_at(const fs::path& path) {
  if (!formats::is_folder(path)) {
    // A pipe, such as the shell's <(command), has no size and can be read only once.
    if (!formats::is_file(path)) return {{path, Blob(read_file(path))}};
    return {{path, Blob::of_file(path)}};
  }
  std::vector<InputToValidate> inputs;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied)) {
    const auto name = formats::read_test_file_name(entry.path().filename().native());
    const bool is_input = name && name->role == formats::TestFileName::Role::input && name->certain;
    if (is_input && formats::is_file(entry.path()))
      inputs.push_back({entry.path(), Blob::of_file(entry.path())});
  }
  if (inputs.empty()) {
    throw Error(Location{path}, "this folder has no .in files",
                "name the files to check; `judge verify` checks a problem's own cases");
  }
  std::sort(inputs.begin(), inputs.end(),
            [](const auto& a, const auto& b) { return natural_less(a.name.native(), b.name.native()); });
  return inputs;
}

/// Checks each input against the description, and then with the problem's validator programs.
ValidateResult validate_inputs(grade::Context& context, const std::vector<InputToValidate>& inputs,
                               input::Layout layout, Observer& observer) {
  build_validators(context, observer);
  if (context.inputs.description() == nullptr && context.problem.validators.empty()) {
    throw Error(
        "there is no description of the input, and no validator, to check against",
        "pass one, as in --input-format 'n: 1..1e5; a[n]: 1..1e9', or add input_format to problem.yaml");
  }
  ValidateResult result{context.problem.name, std::vector<ValidatedInput>(inputs.size())};
  std::atomic<std::size_t> done = 0;
  context.session.workers.for_each(inputs.size(), [&](grade::Worker& worker, std::size_t at) {
    observer.progress("validating", done++, inputs.size());
    result.inputs[at] = {inputs[at].name, first_violation(context, worker, inputs[at], layout)};
  });
  return result;
}

void print_violation(Terminal& terminal, const fs::path& file, const input::Violation& violation) {
  const std::string place = to_string(Location{display_path(file), violation.line, violation.column});
  terminal.line(fmt::format("{} {}", terminal.paint(Style::bold, printable(place) + ":"),
                            printable(violation.message)));
  for (const std::string_view quoted : split_lines(violation.excerpt))
    terminal.line("    " + printable(quoted));
  if (violation.only_layout)
    terminal.line(terminal.paint(Style::dim, "    Only the layout is wrong: --lenient accepts this input."));
}

void print(Terminal& terminal, const ValidateResult& result) {
  for (const ValidatedInput& each : result.inputs) {
    if (each.violation) print_violation(terminal, each.name, *each.violation);
  }
  const std::size_t invalid = result.invalid_count();
  const std::size_t count = result.inputs.size();
  if (invalid == 0) {
    const std::string subject = count == 1 ? printable(display_path(result.inputs[0].name).string()) + " is"
                                           : fmt::format("All {} are", count_of(count, "input"));
    terminal.line(fmt::format("{} {}", subject, terminal.paint(Style::good, "valid")));
  } else if (count > 1) {
    terminal.line(fmt::format("{} of {} {} {}", with_thousands(invalid), count_of(count, "input"),
                              invalid == 1 ? "is" : "are", terminal.paint(Style::bad, "invalid")));
  }
}

Json to_json(const ValidateResult& result) {
  Json inputs = Json::array();
  for (const ValidatedInput& each : result.inputs) {
    const input::Violation violation = each.violation.value_or(input::Violation());
    const auto known = [](int number) { return number > 0 ? Json(number) : Json(); };
    inputs.push_back({{"file", printable(display_path(each.name).string())},
                      {"valid", !each.violation},
                      {"line", known(violation.line)},
                      {"column", known(violation.column)},
                      {"message", violation.message},
                      {"only_layout", violation.only_layout}});
  }
  return {{"problem", result.problem}, {"inputs", std::move(inputs)}};
}

constexpr Option lenient_option{"--lenient", "",
                                "Forgive the layout: extra spaces, CRLF, a missing last newline"};

std::vector<InputToValidate> inputs_to_validate(const std::vector<std::string>& operands) {
  std::vector<InputToValidate> inputs;
  for (const std::string& operand : operands) {
    if (operand == "-") {
      inputs.push_back({"standard input", Blob(read_to_end(STDIN_FILENO, "standard input"))});
    } else if (!formats::is_present(operand) && formats::is_problem_argument(operand)) {
      throw Error("no input file is named after the problem",
                  "name some, or - for standard input; `judge verify` checks a problem's own cases");
    } else {
      for (InputToValidate& input : inputs_at(operand)) inputs.push_back(std::move(input));
    }
  }
  return inputs;
}

int run_validate(Invocation& invocation) {
  Target target = open_target(invocation, {1, Command::any_number});
  apply_validator_option(invocation.arguments(), target.problem);
  const std::vector<InputToValidate> inputs = inputs_to_validate(target.operands);
  const input::Layout layout =
      invocation.arguments().has(lenient_option) ? input::Layout::lenient : input::Layout::strict;
  grade::Context context(invocation.session(), std::move(target.problem));
  const ValidateResult result = validate_inputs(context, inputs, layout, invocation.terminal());
  return invocation.conclude(
      exit_status_of(result), [&] { return to_json(result); }, [&] { print(invocation.terminal(), result); });
}

}  // namespace

Command validate_command() {
  return {.name = "validate",
          .operands = "[PROBLEM] FILE...",
          .summary = "Check inputs against the description",
          .description =
              "Checks each file against the problem's description and its validator programs, and points at "
              "the first "
              "thing that is wrong. A folder stands for the .in files in it, and - for standard input.",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .groups = {{"Options", {option::input_format, validator_option, lenient_option}},
                     option::session_group()},
          .examples = {{"judge validate bomberman big.in", "Check one file"},
                       {"judge validate tests --lenient --input-format 'n: 1..9; a[n]: 1..n'",
                        "Check a folder of samples"}},
          .run = run_validate};
}

}  // namespace judge::commands
