#include "tests/markdown.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "tests/support/paths.hpp"

namespace judge::test {
namespace {

CodeBlock opened_block(std::string_view info, int line) {
  constexpr std::string_view title_mark = "title=\"";
  CodeBlock block{.line = line, .language = std::string(info.substr(0, info.find(' ')))};
  if (const std::size_t at = info.find(title_mark); at != std::string_view::npos) {
    info.remove_prefix(at + title_mark.size());
    block.title = info.substr(0, info.find('"'));
  }
  return block;
}

std::string anchor_of(std::string_view heading) {
  std::string anchor;
  for (const char letter : to_lower(trim(heading.substr(heading.find(' '))))) {
    if (letter == ' ') anchor += '-';
    if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '_')
      anchor += letter;
  }
  return anchor;
}

void add_links(std::string_view text, int line, std::vector<Link>& links) {
  bool is_code = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '`') is_code = !is_code;
    if (is_code || text.substr(at, 2) != "](") continue;
    const std::string_view rest = text.substr(at + 2);
    links.push_back({line, std::string(rest.substr(0, rest.find(')')))});
  }
}

}  // namespace

Page parse_page(std::string_view markdown) {
  Page page;
  bool is_fenced = false;
  int number = 0;
  for (const std::string_view line : split_lines(markdown)) {
    ++number;
    if (line.starts_with("```")) {
      is_fenced = !is_fenced;
      if (is_fenced) page.blocks.push_back(opened_block(line.substr(3), number));
    } else if (is_fenced) {
      page.blocks.back().text.append(line).append("\n");
    } else {
      if (line.starts_with('#') && line.find("# ") != std::string_view::npos)
        page.anchors.push_back(anchor_of(line));
      add_links(line, number, page.links);
    }
  }
  return page;
}

std::vector<fs::path> manual_pages() {
  std::vector<fs::path> pages = {"README.md"};
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source_root() / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path().lexically_relative(source_root()));
  }
  std::sort(pages.begin(), pages.end());
  return pages;
}

}  // namespace judge::test
