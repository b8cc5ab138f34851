#include "report/html/markup.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace judge::report::html {

std::string escaped(std::string_view text) {
  std::string markup;
  for (const char letter : printable(text)) {
    switch (letter) {
      case '&':
        markup += "&amp;";
        break;
      case '<':
        markup += "&lt;";
        break;
      case '>':
        markup += "&gt;";
        break;
      case '"':
        markup += "&quot;";
        break;
      default:
        markup += letter;
    }
  }
  return markup;
}

std::string_view tone_of(std::string_view verdict) {
  return verdict == "AC" ? "good" : verdict == "SKIP" ? "caution" : "bad";
}

std::string verdict_tag(std::string_view verdict) {
  return fmt::format("<span class={}>{}</span>", tone_of(verdict), escaped(verdict));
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

std::string table_of(std::string_view head, std::string_view rows) {
  return fmt::format("<div class=scroll><table><thead><tr>{}</thead><tbody>\n{}</tbody></table></div>\n",
                     head, rows);
}

}  // namespace judge::report::html
