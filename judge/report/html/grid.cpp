#include "report/html/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "report/html/markup.hpp"
#include "report/summary.hpp"

namespace judge::report::html {
namespace {

/// For the inputs and outputs of all panels, so that a class's report can still be sent by mail.
constexpr std::size_t most_bytes_of_texts = 12 << 20;

/// The first failure, or else the first case that is no pass, or else the slowest.
const grade::CaseResult& most_telling(const Columns::Cell& cell) {
  const auto weight = [](const grade::CaseResult* result) {
    const bool passed = result->verdict == Verdict::accepted;
    return std::tuple(is_failure(result->verdict), !passed, passed ? result->cpu_time : Duration());
  };
  return **std::ranges::max_element(cell, {}, weight);
}

std::string measures_of(const grade::CaseResult& result) {
  if (!result.ran) return "not run";
  return fmt::format("{}, {}{}{}", to_string(result.cpu_time), to_string(result.peak_memory),
                     result.score ? ", points " : "", score_text(result.score, {}));
}

std::string group_start(const Columns::Group& group) {
  return fmt::format("<div style=--of:{}>", group.columns);
}

/// Names lie flat if each has room above its own cells on an ordinary screen.
std::string group_titles(const Columns& columns) {
  constexpr std::size_t letters_in_a_row = 110;
  constexpr std::size_t letters_in_a_cell = 4;
  std::string titles;
  bool all_fit = true;
  for (const Columns::Group& group : columns.groups()) {
    const std::string name = group.name.empty() && columns.groups().size() == 1 ? "Cases" : group.name;
    const std::string label = clip_tail(name.substr(name.starts_with("secret/") ? 7 : 0), 20);
    const std::size_t room =
        std::min(group.columns * letters_in_a_cell, group.columns * letters_in_a_row / columns.size());
    all_fit = all_fit && (display_width(label) <= room || columns.groups().size() == 1);
    titles += fmt::format("{}<span title=\"{}: {}\">{}</span></div>", group_start(group), escaped(name),
                          count_of(group.cases, "case"), escaped(label));
  }
  return fmt::format("<div class=\"strip {}\">{}</div>", all_fit ? "flat" : "slanted", titles);
}

class Grid {
 public:
  Grid(const std::vector<GridRow>& rows, const Columns& columns) : rows_(rows), columns_(columns) {
    std::set<std::string_view> folders;
    std::size_t failing = 1;
    for (const GridRow& row : rows) {
      folders.insert(group_of(row.name));
      scored_ = scored_ || row.judged.total.score;
      failing += row.judged.total.verdict == Verdict::accepted ? 0 : 1;
    }
    has_folder_rows_ = folders.size() > 1 && !folders.contains("") && folders.size() < rows.size();
    bytes_for_a_row_ = most_bytes_of_texts / failing;
  }

  std::string markup() {
    std::string body;
    std::string_view folder;
    for (const GridRow& row : rows_) {
      if (has_folder_rows_ && std::exchange(folder, group_of(row.name)) != group_of(row.name))
        body += fmt::format("<tr class=folder><th colspan=3>{}/\n", escaped(folder));
      body += row_of(row, std::string_view(row.name).substr(folder.empty() ? 0 : folder.size() + 1));
    }
    return fmt::format(
        "<div class=scroll><table class=grid "
        "style=--columns:{};--groups:{}><thead><tr><th>Solution<th>Verdict{}{}"
        "<th class=number>Passed<th class=cases>{}</thead><tbody>\n{}</tbody></table></div>\n{}{}",
        columns_.size(), columns_.groups().size(), rows_.front().expected != nullptr ? "<th>Expected" : "",
        scored_ ? "<th class=number>Score" : "", group_titles(columns_), body, legend(), panels_);
  }

 private:
  std::string row_of(const GridRow& row, std::string_view name) {
    const suite::SolutionResult& judged = row.judged;
    const auto link = [&](const std::string& markup) {
      return has_fault(judged) ? fmt::format("<a href=#{}>{}</a>", row.anchor, markup) : markup;
    };
    std::string markup = fmt::format("<tr><th title=\"{}\">{}<td>{}", escaped(judged.solution), escaped(name),
                                     link(verdict_tag(judged.total.verdict)));
    if (row.expected != nullptr) markup += table_cell(row.expected->text, row.expected->style);
    if (scored_) markup += table_cell(score_text(judged.total.score, judged.total.max_score), "number");
    if (judged.cases.empty())
      return markup + "<td class=number><td class=\"cases remark\">" +
             link(escaped(clip(remark_on(judged), 200))) + "\n";
    return markup + fmt::format("<td class=number>{}/{}<td class=cases>{}\n", totals_of(judged).passed,
                                judged.cases.size(), strip_of(row));
  }

  std::string strip_of(const GridRow& row) {
    const std::vector<Columns::Cell> cells = columns_.cells_of(row.judged);
    const std::size_t end_of_texts = panels_.size() + bytes_for_a_row_;
    std::string markup = "<div class=strip>";
    std::size_t column = 0;
    for (const Columns::Group& group : columns_.groups()) {
      markup += group_start(group);
      for (const std::size_t end = column + group.columns; column < end; ++column) {
        markup += cells[column].empty() ? "<a></a>"
                                        : cell_of(row, column, most_telling(cells[column]), end_of_texts);
      }
      markup += "</div>";
    }
    return markup + "</div>";
  }

  std::string cell_of(const GridRow& row, std::size_t column, const grade::CaseResult& result,
                      std::size_t end_of_texts) {
    const std::string_view verdict = to_string(result.verdict);
    const std::string title = fmt::format("{}: {}, {}", escaped(result.name), verdict, measures_of(result));
    const bool is_mute =
        result.verdict == Verdict::accepted || (result.verdict == Verdict::skipped && !result.ran);
    const std::string_view style = is_mute && result.verdict == Verdict::skipped ? "unrun" : verdict;
    const std::string_view letter = is_mute                              ? ""
                                    : result.verdict == Verdict::skipped ? "?"
                                                                         : verdict.substr(0, 1);
    legend_[result.verdict == Verdict::skipped ? (is_mute ? "not run" : "unchecked") : verdict] =
        fmt::format("<a class={}>{}</a>", style, letter);
    if (is_mute) return fmt::format("<a class={} title=\"{}\"></a>", style, title);

    const std::string anchor = fmt::format("{}c{}", row.anchor, column);
    // No element is called "grid", so the link that closes a panel leaves the page where it is.
    panels_ += fmt::format(
        "<aside id={}><a href=#grid>Close</a><h3>{} on {} <small>{}; {}</small></h3>{}{}</aside>\n", anchor,
        verdict_tag(result.verdict), escaped(result.name), escaped(row.name), measures_of(result),
        failure_message(result),
        panels_.size() < end_of_texts ? failure_figures(result)
                                      : "<p class=faint>The page has no room for more inputs and outputs. "
                                        "Judge this case with --case.</p>");
    return fmt::format("<a class={} href=#{} title=\"{}\">{}</a>", style, anchor, title, letter);
  }

  std::string legend() const {
    std::string markup;
    for (const auto& [meaning, sample] : legend_)
      markup += fmt::format("<span>{} {}</span> ", sample, meaning);
    if (columns_.cases_per_column() > 1)
      markup += fmt::format("A cell stands for up to {} cases, and shows the first that fails. ",
                            columns_.cases_per_column());
    if (!panels_.empty()) markup += "Choose a cell to see what happened.";
    return "<p class=legend>" + markup + "</p>\n";
  }

  const std::vector<GridRow>& rows_;
  const Columns& columns_;
  bool scored_ = false;
  bool has_folder_rows_ = false;
  std::size_t bytes_for_a_row_ = 0;
  std::string panels_;
  std::map<std::string_view, std::string> legend_;
};

}  // namespace

bool has_fault(const suite::SolutionResult& judged) {
  return judged.deciding_case() != nullptr ||
         (judged.total.verdict != Verdict::accepted && !judged.total.message.empty());
}

std::string verdict_grid(const std::vector<GridRow>& rows, const Columns& columns) {
  return Grid(rows, columns).markup();
}

}  // namespace judge::report::html
