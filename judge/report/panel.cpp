#include "report/panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/layout.hpp"

namespace judge::report {
namespace {

constexpr std::size_t most_panel_lines = 8;
constexpr std::size_t panel_lines_before_mark = 3;

/// A mark in lines and columns, both from 0.
struct Spot {
  std::size_t line = 0;
  std::size_t column = 0;
  std::size_t width = 0;
};

Spot spot_of(std::string_view text, const grade::Excerpt::Mark& mark) {
  const std::string_view before = text.substr(0, mark.offset);
  const std::string_view marked = text.substr(mark.offset, mark.length);
  return {.line = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')),
          .column = display_width(before.substr(before.rfind('\n') + 1)),
          .width = display_width(marked.substr(0, marked.find('\n')))};
}

std::string with_mark(const Terminal& terminal, std::string_view line, const Spot& spot) {
  const std::size_t from = fitting_length(line, spot.column);
  const std::size_t to = fitting_length(line, spot.column + spot.width);
  return fmt::format("{}{}{}", line.substr(0, from),
                     terminal.paint(Style::mark, line.substr(from, to - from)), line.substr(to));
}

}  // namespace

std::vector<std::string> panel_of(const Terminal& terminal, const grade::Excerpt& excerpt,
                                  std::size_t width) {
  if (excerpt.text.empty()) return {terminal.paint(Style::dim, "(nothing)")};
  const std::string text = replace_all(excerpt.text, "\t", " ");
  const std::vector<std::string_view> lines = split_lines(text);
  std::optional<Spot> spot;
  if (excerpt.mark) spot = spot_of(text, *excerpt.mark);

  const bool all_fit = lines.size() <= most_panel_lines || !spot;
  const std::size_t first = all_fit ? 0 : spot->line - std::min(spot->line, panel_lines_before_mark);
  const std::size_t last = std::min(lines.size(), first + most_panel_lines);
  const std::size_t digits = std::to_string(excerpt.first_line + last - 1).size();
  const std::size_t room = width - std::min(width - 8, digits + 3);

  // Every line scrolls with the marked one, so that the columns of a grid stay together.
  const std::size_t scroll =
      spot && spot->column + std::min(spot->width, room / 2) + 4 > room ? spot->column - room / 3 : 0;
  if (scroll > 0) spot->column = spot->column - scroll + 3;

  const auto gutter = [&](const std::string& label) {
    return terminal.paint(Style::dim, fmt::format("{:>{}} |", label, digits)) + " ";
  };
  std::vector<std::string> rows;
  for (std::size_t i = first; i < last; ++i) {
    const std::string_view visible = lines[i].substr(fitting_length(lines[i], scroll));
    const std::string line = fit(fmt::format("{}{}", scroll > 0 ? "..." : "", visible), room);
    const bool is_marked = spot && spot->line == i;
    rows.push_back(gutter(std::to_string(excerpt.first_line + i)) +
                   (is_marked ? with_mark(terminal, line, *spot) : line));
    if (!is_marked) continue;
    const std::size_t carets =
        std::clamp<std::size_t>(spot->width, 1, room - std::min(room - 1, spot->column));
    rows.push_back(gutter("") + std::string(spot->column, ' ') +
                   terminal.paint(Style::bad, std::string(carets, '^')));
  }
  if (spot && spot->line >= lines.size())
    rows.push_back(gutter("") + terminal.paint(Style::bad, "^ ends here"));
  if (last < lines.size() || excerpt.more_lines)
    rows.push_back(gutter("") + terminal.paint(Style::dim, "(more lines)"));
  return rows;
}

}  // namespace judge::report
