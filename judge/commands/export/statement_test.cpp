#include "commands/export/statement.hpp"

#include <gtest/gtest.h>

namespace judge::commands::exporting {
namespace {

TEST(ExportedStatement, KeepsFormulasAndEscapesTheRest) {
  const std::pair<std::string, std::string> rows[] = {
      {"Double $n$ ($1 \\le n \\le 10^5$).\n", "Double $n$ ($1 \\le n \\le 10^5$).\n"},
      {"$$\n\\sum_i a_i\n$$\n", "$$\n\\sum_i a_i\n$$\n"},
      {"It costs $5 or $6, 50% off \\$7.\n", "It costs \\$5 or \\$6, 50\\% off \\$7.\n"},
      {"Print `a_$1$` **for $x_1$**.\n", "Print \\texttt{a\\_\\$1\\$} \\textbf{for $x_1$}.\n"},
      {"a\n## The $k$\n```\n$x\n```\n", "a\n\\section*{The $k$}\n\\begin{verbatim}\n$x\n\\end{verbatim}\n"}};
  for (const auto& row : rows)
    EXPECT_EQ(statement_as_latex("T", row.first), "\\problemname{T}\n" + row.second);
}

}  // namespace
}  // namespace judge::commands::exporting
