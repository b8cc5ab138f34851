#pragma once

#include <string>
#include <string_view>

namespace judge::commands::exporting {

/// A Markdown statement as the LaTeX that Kattis wants. Headings and code blocks are kept; all other markup
/// stays as plain text.
std::string statement_as_latex(std::string_view title, std::string_view markdown);

}  // namespace judge::commands::exporting
