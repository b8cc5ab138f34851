#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::input::infer {

struct PageLine {
  std::string text;
  bool is_verbatim = false;  ///< In a code fence or <pre>.
};

/// The lines of a page without its HTML and code fences. Headings start with #, list items with "- ",
/// mathematics is between dollars and code between backticks.
std::vector<PageLine> page_lines(std::string_view page);

/// Prose with one ASCII spelling for what LaTeX, Markdown and Unicode spell in many: <=, *, ..., a_{i}.
std::string plain_prose(std::string_view text);

}  // namespace judge::input::infer
