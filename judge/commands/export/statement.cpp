#include "commands/export/statement.hpp"

#include <fmt/format.h>

#include <algorithm>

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

}  // namespace

std::string statement_as_latex(std::string_view title, std::string_view markdown) {
  std::string latex = fmt::format("\\problemname{{{}}}\n", escaped_for_latex(title));
  bool in_code = false;
  for (const std::string_view line : split_lines(markdown)) {
    if (line.starts_with("```")) {
      in_code = !in_code;
      latex += in_code ? "\\begin{verbatim}" : "\\end{verbatim}";
    } else if (in_code) {
      latex += line;
    } else if (line.starts_with("##")) {
      const std::string_view heading = line.substr(std::min(line.find_first_not_of('#'), line.size()));
      latex += fmt::format("\\section*{{{}}}", escaped_for_latex(trim(heading)));
    } else if (!line.starts_with("# ")) {
      latex += (line.starts_with("- ") ? "\n" : "") + escaped_for_latex(line);
    }
    latex += '\n';
  }
  return in_code ? latex + "\\end{verbatim}\n" : latex;
}

}  // namespace judge::commands::exporting
