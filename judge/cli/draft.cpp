#include "cli/draft.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "suite/draft.hpp"

namespace judge::cli {
namespace {

std::string given_statement(report::Terminal& terminal, const std::string& path) {
  if (path == "-" && ::isatty(STDIN_FILENO) != 0)
    terminal.remark("Paste the statement, then press Ctrl-D on an empty line.");
  const std::string bytes = path == "-" ? read_to_end(STDIN_FILENO, "standard input") : read_file(path);
  const Location where{path == "-" ? "standard input" : path};
  if (bytes.starts_with("%PDF"))
    throw Error(where, "a PDF cannot be read as a statement",
                "copy its text, and paste that into --statement -");
  std::string text = with_lf_endings(decode_text(bytes));
  if (trim(text).empty()) throw Error(where, "the statement is empty");
  return text;
}

input::Evidence gather_evidence(Invocation& invocation, const Problem& problem,
                                const std::vector<input::Sample>& more) {
  suite::ProblemEvidence found = suite::evidence_of(problem, more);
  if (const auto path = invocation.arguments().text(option::statement))
    found.evidence.statement = given_statement(invocation.terminal(), *path);
  if (found.left_out > 0)
    invocation.terminal().note(fmt::format("the description was not checked against the largest {}",
                                           count_of(found.left_out, "case")));
  return std::move(found.evidence);
}

}  // namespace

input::Draft draft_of(Invocation& invocation, const Problem& problem,
                      const std::vector<input::Sample>& more) {
  return input::infer_description(gather_evidence(invocation, problem, more));
}

std::optional<input::Draft> use_draft(Invocation& invocation, Problem& problem,
                                      const std::vector<input::Sample>& more) {
  report::Terminal& terminal = invocation.terminal();
  const bool is_asked_for = invocation.arguments().has(option::statement);
  if (problem.input_format) {
    if (is_asked_for)
      terminal.warn({location_of(option::statement), "not read, since there is a description already"});
    return std::nullopt;
  }
  try {
    const input::Evidence evidence = gather_evidence(invocation, problem, more);
    if (evidence.statement.empty() && evidence.samples.empty()) return std::nullopt;
    input::Draft draft = input::infer_description(evidence);
    problem.input_format = Written{draft.description, {.file = "the draft", .line = 1, .column = 1}};
    terminal.note(fmt::format("there is no description, so this draft from the {} is used:",
                              evidence.statement.empty() ? "samples" : "statement"));
    for (const std::string_view line : split_lines(draft.description))
      terminal.remark(fmt::format("    {}", line));
    return draft;
  } catch (const Error& error) {
    if (is_asked_for) throw;
    terminal.note(
        fmt::format("{}{}{}", to_string(error.where), error.where.file.empty() ? "" : ": ", error.what()));
    return std::nullopt;
  }
}

report::Json draft_fields(const input::Draft& draft) {
  return {{"description", draft.description},
          {"guessed", draft.guessed},
          {"unread", draft.unread},
          {"exact", draft.is_exact()}};
}

report::Json with_draft(report::Json fields, const std::optional<input::Draft>& draft) {
  if (draft) fields["draft"] = draft_fields(*draft);
  return fields;
}

std::string doubts_about(const input::Draft& draft) {
  std::vector<std::string> doubts;
  if (!draft.guessed.empty())
    doubts.push_back(count_of(draft.guessed.size(), "name is", "names are") + " guessed");
  if (!draft.unread.empty())
    doubts.push_back(count_of(draft.unread.size(), "sentence is", "sentences are") + " unread");
  return join(doubts, " and ");
}

std::string caveat_of(const input::Draft& draft) {
  return fmt::format(
      "This rests on a draft of the description that is not exact: {}. It may allow inputs that "
      "the problem does not, and miss some that it does. Correct it, and pass it with --input-format.",
      doubts_about(draft));
}

void print_draft_caveat(report::Terminal& terminal, const std::optional<input::Draft>& draft) {
  if (draft && !draft->is_exact()) terminal.paragraph(caveat_of(*draft));
}

}  // namespace judge::cli
