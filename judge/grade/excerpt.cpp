#include "grade/excerpt.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::grade {
namespace {

constexpr std::size_t largest_whole_text = 2048;
constexpr std::size_t lines_before_mark = 3;
constexpr std::size_t most_excerpt_lines = 12;
constexpr std::size_t widest_excerpt_line = 240;
constexpr std::size_t bytes_before_mark = 60;
/// The end of a line is not looked for beyond this, so that a huge one is never read.
constexpr std::size_t longest_scan = 1 << 20;

std::size_t character_start(std::string_view text, std::size_t offset) {
  const auto continues = [&](std::size_t at) { return at < text.size() && (text[at] & 0xC0) == 0x80; };
  for (int step = 0; step < 3 && offset > 0 && continues(offset); ++step) --offset;
  return offset;
}

/// Appends `part`, which lies within `whole`, noting the mark if the span starts in it.
void append_part(Excerpt& excerpt, std::string_view whole, std::string_view part, const compare::Span* span) {
  const auto start = static_cast<std::size_t>(part.data() - whole.data());
  if (span != nullptr && span->offset >= start && span->offset <= start + part.size()) {
    const std::size_t before = character_start(part, span->offset - start);
    excerpt.text += printable(part.substr(0, before));
    const std::size_t end = character_start(part, std::min(part.size(), span->offset - start + span->length));
    const std::string marked = printable(part.substr(before, end - before));
    excerpt.mark = {excerpt.text.size(), marked.size()};
    excerpt.text += marked;
    part.remove_prefix(end);
  }
  excerpt.text += printable(part);
}

Excerpt excerpt_of(std::string_view text, const compare::Span* span, bool unclipped = false) {
  Excerpt excerpt;
  if (unclipped || text.size() <= largest_whole_text) {
    append_part(excerpt, text, text, span);
    return excerpt;
  }

  std::size_t start = 0;
  std::size_t skipped_columns = 0;
  if (span != nullptr) {
    start = std::min(text.size(), span->offset - std::min(span->offset, span->column - 1));
    excerpt.first_line = span->line;
    if (span->column > widest_excerpt_line / 2) skipped_columns = span->column - 1 - bytes_before_mark;
    for (std::size_t step = 0; step < lines_before_mark && start > 0; ++step) {
      const std::size_t floor = start - std::min(start, longest_scan);
      const std::size_t newline = text.substr(floor, start - 1 - floor).rfind('\n');
      if (newline == std::string_view::npos && floor > 0) break;
      start = newline == std::string_view::npos ? 0 : floor + newline + 1;
      --excerpt.first_line;
    }
  }

  for (std::size_t count = 0; count < most_excerpt_lines && start < text.size(); ++count) {
    const std::string_view reach = text.substr(start, skipped_columns + longest_scan);
    const bool is_marked = span != nullptr && excerpt.first_line + count == span->line;
    const std::size_t newline = reach.find('\n', is_marked ? skipped_columns : 0);
    const std::string_view line = reach.substr(0, newline);
    const std::size_t from = character_start(line, std::min(skipped_columns, line.size()));
    const std::size_t to = character_start(line, std::min(from + widest_excerpt_line, line.size()));

    if (from > 0) excerpt.text += "...";
    append_part(excerpt, text, line.substr(from, to - from), span);
    if (to < line.size()) excerpt.text += "...";
    if (newline == std::string_view::npos) return excerpt;
    excerpt.text += '\n';
    start += newline + 1;
  }
  excerpt.more_lines = start < text.size();
  if (span != nullptr && !excerpt.mark && !excerpt.more_lines) excerpt.mark = {excerpt.text.size(), 0};
  return excerpt;
}

}  // namespace

Excerpt excerpt_of_start(const Blob& text) { return excerpt_of(text.view().bytes(), nullptr); }

Excerpt excerpt_within(std::string_view text, std::size_t begin, std::size_t end, const compare::Span* span,
                       bool unclipped) {
  const auto lines_before = static_cast<std::size_t>(std::ranges::count(text.substr(0, begin), '\n'));
  std::optional<compare::Span> inner;
  if (span != nullptr && span->offset >= begin && span->line > lines_before) {
    inner = {span->offset - begin, span->line - lines_before, span->column, span->length};
    // What should have come next is missing from this part.
    if (span->offset > end || (span->offset == end && end < text.size())) {
      const auto lines = std::ranges::count(text.substr(begin, end - begin), '\n');
      inner = {end - begin, static_cast<std::size_t>(lines) + 1, 1, 0};
    }
  }
  Excerpt excerpt = excerpt_of(text.substr(begin, end - begin), inner ? &*inner : nullptr, unclipped);
  excerpt.first_line += lines_before;
  return excerpt;
}

}  // namespace judge::grade
