#include "report/layout.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::report {
namespace {

/// The words, but that a `command`, or a 'quoted phrase' that fits on a line, is one piece.
std::vector<std::string_view> unbreakable_pieces(std::string_view text, std::size_t width) {
  std::vector<std::string_view> pieces;
  for (text = trim(text); !text.empty(); text = trim(text.substr(pieces.back().size()))) {
    const std::size_t closing = text[0] == '\'' || text[0] == '`' ? text.find(text[0], 1) : 0;
    const bool is_whole = closing < width || (text[0] == '`' && closing != std::string_view::npos);
    pieces.push_back(text.substr(0, text.find(' ', is_whole ? closing : 0)));
  }
  return pieces;
}

}  // namespace

std::size_t visible_width(std::string_view text) {
  std::size_t width = 0;
  while (true) {
    const std::size_t code = text.find('\x1b');
    width += display_width(text.substr(0, code));
    const std::size_t code_end = text.find('m', code);
    if (code_end == std::string_view::npos) return width;
    text.remove_prefix(code_end + 1);
  }
}

std::string pad_right(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, visible_width(text)), ' ');
}

std::string pad_left(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, visible_width(text)), ' ').append(text);
}

std::string fit(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  return std::string(text.substr(0, fitting_length(text, width - std::min<std::size_t>(width, 3)))) + "...";
}

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  for (const std::string_view paragraph : split_lines(text)) {
    // An indented line is a quotation or a command, which a break would spoil.
    if (visible_width(paragraph) <= width || paragraph.starts_with("  ")) {
      lines.emplace_back(paragraph);
      continue;
    }
    lines.emplace_back();
    for (const std::string_view word : unbreakable_pieces(paragraph, width)) {
      if (!lines.back().empty() && visible_width(lines.back()) + 1 + visible_width(word) > width) {
        lines.emplace_back();
      }
      lines.back().append(lines.back().empty() ? "" : " ").append(word);
    }
  }
  return lines;
}

std::vector<std::string> tabulate(const std::vector<Row>& rows, const std::vector<Align>& alignments) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], visible_width(row[i]));
  }
  std::vector<std::string> lines;
  for (const Row& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const bool right = i < alignments.size() && alignments[i] == Align::right;
      line += (right ? pad_left(row[i], widths[i]) : pad_right(row[i], widths[i])) + "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

}  // namespace judge::report
