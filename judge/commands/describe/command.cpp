#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/draft.hpp"
#include "commands/commands.hpp"

namespace judge::commands {
namespace {

constexpr Option save_description{"--save", "", "Keep it as the problem's input_format"};

// Standard output holds only the description, so that it can be kept in a file or a variable.
void print_draft(Terminal& terminal, const input::Draft& draft, const Problem& problem) {
  for (const std::string_view line : split_lines(draft.description)) {
    const std::size_t comment = line.starts_with('#') ? 0 : std::min(line.find("  # guessed"), line.size());
    terminal.line(std::string(line.substr(0, comment)) +
                  (comment < line.size() ? terminal.paint(Style::caution, line.substr(comment)) : ""));
  }
  const std::string checked = draft.samples == 0 ? "there is no sample to check it against"
                                                 : "it fits " + count_of(draft.samples, "sample");
  terminal.note(draft.is_exact()
                    ? checked + ", and all of it is from the statement"
                    : fmt::format("{}, and it is not exact: {}", checked, cli::doubts_about(draft)));
  if (has_checker(problem.checking)) return;
  if (!draft.tolerance.empty() && !problem.comparison.tolerance)
    terminal.note(fmt::format("the statement grants an error: use --tolerance {0}, or `tolerance: {0}`",
                              draft.tolerance));
  if (draft.ignore_case && !problem.comparison.ignore_case)
    terminal.note("the statement takes answers in any case: use --ignore-case, or `ignore_case: true`");
}

int run_describe(Invocation& invocation) {
  const Problem problem = open_target(invocation, {}).problem;
  const input::Draft draft = cli::draft_of(invocation, problem);
  const bool saves = invocation.arguments().has(save_description);
  const auto saved = saves ? cli::save_settings(invocation, problem, {{"input_format", draft.description}})
                           : formats::SavedSettings();
  const bool is_refused = saves && (saved.file.empty() || !saved.refused.empty());
  const Error refusal("the description was not saved", "copy it into the problem's input_format yourself");
  const auto fields = [&] {
    Json json = cli::draft_fields(draft);
    json["problem"] = problem.name;
    json["samples"] = draft.samples;
    json["tolerance"] = draft.tolerance.empty() ? Json() : Json(std::stod(draft.tolerance));
    json["ignore_case"] = draft.ignore_case;
    json["saved_in"] = saves && !is_refused ? Json(display_path(saved.file).string()) : Json();
    return json;
  };
  return invocation.conclude(
      is_refused ? ExitStatus::could_not_judge : ExitStatus::fine, fields,
      [&] { print_draft(invocation.terminal(), draft, problem); }, is_refused ? &refusal : nullptr);
}

}  // namespace

Command describe_command() {
  return {
      .name = "describe",
      .operands = "[PROBLEM]",
      .summary = "Work out a description from the statement and the samples",
      .description =
          "Prints a description of the input that fits every sample. The samples give its layout and "
          "cautious "
          "bounds; a statement gives the names, the true bounds and the usual promises. Comments mark what "
          "is "
          "guessed, and quote each sentence that may constrain the input and was not used.",
      .most_operands = 1,
      .groups = {{"Options", {cli::option::statement, option::tests, option::function, save_description}}},
      .examples = {{"judge describe --statement -", "Paste a statement from the browser"},
                   {"judge describe a.cpp --statement a.html --save",
                    "Read a saved page, and keep the result"},
                   {"judge describe --tests tests", "Go by the tests alone"}},
      .run = run_describe};
}

}  // namespace judge::commands
