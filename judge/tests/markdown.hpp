#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace judge::test {

/// What lies between two lines of ```.
struct CodeBlock {
  int line = 0;  ///< Of the opening fence.
  std::string language;
  std::string title;  ///< From ```cpp title="a.cpp"
  std::string text;
};

struct Link {
  int line = 0;
  std::string target;
};

/// As much of a Markdown page as its tests need.
struct Page {
  std::vector<CodeBlock> blocks;
  std::vector<Link> links;
  std::vector<std::string> anchors;  ///< Of the headings: "a-first-run".
};

Page parse_page(std::string_view markdown);
/// README.md and the pages under docs/, relative to the checkout.
std::vector<fs::path> manual_pages();

}  // namespace judge::test
