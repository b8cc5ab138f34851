#include "report/html/markup.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "report/failure.hpp"

namespace judge::report::html {
namespace {

std::string_view tone_of(Verdict verdict) {
  return verdict == Verdict::accepted ? "good" : verdict == Verdict::skipped ? "caution" : "bad";
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string markup = replace_all(printable(text), "&", "&amp;");
  for (const auto& [mark, name] : {std::pair{"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
    markup = replace_all(markup, mark, name);
  return markup;
}

std::string verdict_tag(Verdict verdict) {
  return fmt::format("<span class={}>{}</span>", tone_of(verdict), to_string(verdict));
}

std::string text_figure(std::string_view caption, const grade::Excerpt& excerpt) {
  const std::string_view text = excerpt.text;
  std::string body = text.empty() ? "<i class=faint>nothing</i>" : escaped(text);
  if (const auto mark = excerpt.mark; mark && !text.empty()) {
    body = fmt::format("{}<mark>{}</mark>{}", escaped(text.substr(0, mark->offset)),
                       mark->length == 0 ? " " : escaped(text.substr(mark->offset, mark->length)),
                       escaped(text.substr(mark->offset + mark->length)));
  }
  // A browser drops the first newline in <pre>, so the text must not supply it.
  return fmt::format("<figure><figcaption>{}{}</figcaption><pre>\n{}{}</pre></figure>", escaped(caption),
                     excerpt.first_line > 1 ? ", from line " + with_thousands(excerpt.first_line) : "", body,
                     excerpt.more_lines ? "<i class=faint>more lines</i>" : "");
}

std::string failure_message(const grade::CaseResult& result) {
  const std::string message = clip(result.message, 4096);
  const bool has_lines = message.find('\n') != std::string::npos;
  return fmt::format("<p{}>{}</p>{}", has_lines ? " class=lines" : "", escaped(message),
                     result.hint.empty() ? "" : "<p><strong>Hint:</strong> " + escaped(result.hint) + "</p>");
}

std::string failure_figures(const grade::CaseResult& result) {
  const grade::FailureDetails* details = result.subtest ? &result.subtest->details : result.details.get();
  if (details == nullptr) return {};
  // A difference must show without scrolling.
  const std::size_t output_lines = details->actual && details->actual->mark ? 12 : std::string::npos;
  std::string markup = fmt::format(
      "<div class=texts>{}{}{}</div>", text_figure("input" + subtest_suffix(result), details->input),
      details->expected ? text_figure("expected", few_lines_of(*details->expected, output_lines)) : "",
      details->actual
          ? text_figure(details->expected ? "actual" : "output", few_lines_of(*details->actual, output_lines))
          : "");
  if (!details->dialogue.empty())
    markup += text_figure("dialogue (> from the solution, < to it)", {details->dialogue});
  if (!details->errors.empty()) markup += text_figure("standard error", {details->errors});
  return markup + "\n";
}

std::string table_cell(std::string_view text, std::string_view style) {
  return fmt::format("<td{}{}>{}", style.empty() ? "" : " class=", style, escaped(text));
}

std::string table_of(std::string_view head, std::string_view rows) {
  return fmt::format("<div class=scroll><table><thead><tr>{}</thead><tbody>\n{}</tbody></table></div>\n",
                     head, rows);
}

}  // namespace judge::report::html
