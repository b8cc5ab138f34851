#include "commands/export/statement.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <cctype>
#include <utility>

#include "base/text.hpp"

namespace judge::commands::exporting {
namespace {

std::string escaped_for_latex(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view("#$%&_{}").find(letter) != std::string_view::npos) {
      escaped += {'\\', letter};
    } else if (letter == '\\') {
      escaped += "\\textbackslash{}";
    } else if (letter == '^' || letter == '~') {
      escaped += {'\\', letter, '{', '}'};
    } else if (letter == '<' || letter == '>' || letter == '|') {
      escaped += {'$', letter, '$'};
    } else if (letter != '`') {
      escaped += letter;
    }
  }
  return escaped;
}

/// The length of the `$...$` or `$$...$$` that the text starts with, or 0. A price is no formula.
std::size_t formula_length(std::string_view text) {
  if (text.starts_with("$$")) {
    const std::size_t end = text.find("$$", 2);
    return end == std::string_view::npos ? 0 : end + 2;
  }
  if (text.size() < 3 || text[0] != '$' || text[1] == ' ') return 0;
  for (std::size_t at = 1; at < text.size() && !text.substr(at).starts_with("\n\n"); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '$') {
      const bool before_digit =
          at + 1 < text.size() && std::isdigit(static_cast<unsigned char>(text[at + 1])) != 0;
      return text[at - 1] == ' ' || before_digit ? 0 : at + 1;
    }
  }
  return 0;
}

/// Formulas stay as they are, code and bold text get their commands, and the rest is escaped.
std::string prose_as_latex(std::string_view text) {
  std::string latex;
  while (!text.empty()) {
    const std::string_view mark = text.starts_with("**") ? "**" : text.starts_with('`') ? "`" : "";
    const std::size_t end = mark.empty() ? std::string_view::npos : text.find(mark, mark.size());
    std::size_t length = formula_length(text);
    if (length > 0) {
      latex += text.substr(0, length);
    } else if (end != std::string_view::npos) {
      const std::string_view inner = text.substr(mark.size(), end - mark.size());
      latex += mark == "`" ? fmt::format("\\texttt{{{}}}", escaped_for_latex(inner))
                           : fmt::format("\\textbf{{{}}}", prose_as_latex(inner));
      length = end + mark.size();
    } else {
      length = text.size() > 1 && text[0] == '\\' && std::ispunct(static_cast<unsigned char>(text[1])) != 0
                   ? 2
                   : 1;
      latex += escaped_for_latex(text.substr(length - 1, 1));
    }
    text.remove_prefix(length);
  }
  return latex;
}

}  // namespace

std::string statement_as_latex(std::string_view title, std::string_view markdown) {
  std::string latex = fmt::format("\\problemname{{{}}}\n", prose_as_latex(title));
  std::string prose;  // Gathered, as a formula may run over several lines.
  const auto add = [&](std::string_view line) {
    latex += prose_as_latex(std::exchange(prose, {}));
    latex += line;
    latex += '\n';
  };
  bool in_code = false;
  for (const std::string_view line : split_lines(markdown)) {
    if (line.starts_with("```")) {
      in_code = !in_code;
      add(in_code ? "\\begin{verbatim}" : "\\end{verbatim}");
    } else if (in_code) {
      add(line);
    } else if (line.starts_with("##")) {
      const std::string_view heading = line.substr(std::min(line.find_first_not_of('#'), line.size()));
      add(fmt::format("\\section*{{{}}}", prose_as_latex(trim(heading))));
    } else {
      prose += fmt::format("{}{}\n", line.starts_with("- ") ? "\n" : "", line.starts_with("# ") ? "" : line);
    }
  }
  return latex + (in_code ? "\\end{verbatim}\n" : prose_as_latex(prose));
}

}  // namespace judge::commands::exporting
