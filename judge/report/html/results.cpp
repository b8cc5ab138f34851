#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "report/document.hpp"
#include "report/html/markup.hpp"
#include "report/html/plots.hpp"
#include "report/summary.hpp"

namespace judge::report::html {
namespace {

// A browser lays out only what is open, which keeps a page of 10,000 cases quick.
constexpr std::size_t rows_in_a_fold = 200;
constexpr std::size_t most_failures_in_full = 50;

struct Column {
  const suite::SolutionResult& judged;
  std::string expectation;  ///< A table cell; empty outside `verify`.
  std::size_t number = 0;   ///< Unique on the page.
};

std::string solutions_table(const std::vector<Column>& columns) {
  const bool expects = !columns.front().expectation.empty();
  const bool scored = std::any_of(columns.begin(), columns.end(),
                                  [](const Column& column) { return column.judged.total.score; });
  std::string rows;
  for (const Column& column : columns) {
    const suite::SolutionResult& judged = column.judged;
    const CaseTotals totals = totals_of(judged);
    const std::string verdict = verdict_tag(judged.total.verdict);
    const bool has_details = judged.deciding_case() != nullptr || judged.total.verdict != Verdict::accepted;
    rows += fmt::format("<tr><th>{}<td>{}", escaped(judged.solution),
                        has_details ? fmt::format("<a href=#s{}>{}</a>", column.number, verdict) : verdict);
    rows += column.expectation;
    if (scored) rows += "<td class=number>" + score_text(judged.total.score, judged.total.max_score);
    rows += totals.slowest == nullptr
                ? "<td colspan=4>\n"
                : fmt::format("<td class=number>{}/{}<td class=number>{}<td class=number>{}<td>{}\n",
                              totals.passed, judged.cases.size(), to_string(totals.slowest->cpu_time),
                              to_string(totals.memory), time_strip(judged.cases));
  }
  return table_of(
      fmt::format(
          "<th>Solution<th>Verdict{}{}<th class=number>Passed<th class=number>Slowest<th class=number>Memory"
          "<th>Times <small>(dashes: the limit; &times;: failed)</small>",
          expects ? "<th>Expected" : "", scored ? "<th class=number>Score" : ""),
      rows);
}

std::string case_cell(const grade::CaseResult& result, const std::string& anchor) {
  const std::string_view verdict = to_string(result.verdict);
  return fmt::format(
      "<td class={}>{}{}", tone_of(result.verdict),
      anchor.empty() ? std::string(verdict) : fmt::format("<a href=#{}>{}</a>", anchor, verdict),
      result.ran ? fmt::format(" <small>{}</small>", to_string(result.cpu_time)) : "");
}

std::string failure_anchor(const Column& column, std::size_t failure) {
  return failure < most_failures_in_full ? fmt::format("s{}f{}", column.number, failure) : "";
}

std::string cases_table(const std::vector<Column>& columns) {
  struct CaseRow {
    std::string_view name;
    std::vector<std::string> cells;
    bool failed = false;
  };
  std::vector<CaseRow> rows;
  std::unordered_map<std::string_view, std::size_t> row_of;
  std::string head = "<th>Case";
  for (std::size_t i = 0; i < columns.size(); ++i) {
    head += "<th>" + escaped(columns[i].judged.solution);
    std::size_t failures = 0;
    for (const grade::CaseResult& result : columns[i].judged.cases) {
      const auto [place, is_new] = row_of.emplace(result.name, rows.size());
      if (is_new) rows.push_back({result.name, std::vector<std::string>(columns.size(), "<td>")});
      const bool failed = is_failure(result.verdict);
      rows[place->second].cells[i] = case_cell(result, failed ? failure_anchor(columns[i], failures++) : "");
      rows[place->second].failed |= failed;
    }
  }

  std::string markup;
  for (std::size_t first = 0; first < rows.size(); first += rows_in_a_fold) {
    const std::size_t last = std::min(rows.size(), first + rows_in_a_fold);
    std::string body;
    std::size_t failed = 0;
    for (std::size_t i = first; i < last; ++i) {
      body += fmt::format("<tr><th>{}{}\n", escaped(rows[i].name), join(rows[i].cells, ""));
      failed += rows[i].failed ? 1 : 0;
    }
    markup += fmt::format("<details{}><summary>Cases {} to {}{}</summary>{}</details>\n",
                          rows.size() <= rows_in_a_fold ? " open" : "", with_thousands(first + 1),
                          with_thousands(last),
                          failed > 0 ? fmt::format(", <span class=bad>{} with a failure</span>", failed) : "",
                          table_of(head, body));
  }
  return markup.empty() ? "" : "<h3>Case by case</h3>\n" + markup;
}

std::string failure_details(const grade::CaseResult& result, const std::string& anchor) {
  std::string body =
      result.message.find('\n') == std::string::npos ? "" : text_figure("message", {result.message});
  body += failure_figures(result);
  return fmt::format("<details><summary>{} on {}: {}</summary><div id={}>{}</div></details>\n",
                     verdict_tag(result.verdict), escaped(result.name),
                     escaped(clip(result.message.substr(0, result.message.find('\n')), 200)), anchor, body);
}

std::string solution_details(const Column& column) {
  const score::Score& total = column.judged.total;
  std::string markup;
  if (total.verdict != Verdict::accepted && !total.message.empty())
    markup += text_figure("message", {clip(total.message, 16384)});
  std::size_t failures = 0;
  for (const grade::CaseResult& result : column.judged.cases) {
    if (!is_failure(result.verdict)) continue;
    const std::string anchor = failure_anchor(column, failures++);
    if (!anchor.empty()) markup += failure_details(result, anchor);
  }
  if (failures > most_failures_in_full) {
    markup +=
        fmt::format("<p class=faint>And {} more.</p>", with_thousands(failures - most_failures_in_full));
  }
  if (markup.empty() && total.verdict == Verdict::accepted) return {};

  std::vector<std::string> subtasks;
  subtasks.reserve(total.groups.size());
  for (const score::GroupScore& group : total.groups) {
    subtasks.push_back(fmt::format("{} {} {}", escaped(group.name), verdict_tag(group.verdict),
                                   score_text(group.score, group.max_score)));
  }
  return fmt::format("<h3 id=s{}>{} {}</h3>\n{}{}", column.number, escaped(column.judged.solution),
                     verdict_tag(total.verdict),
                     subtasks.empty() ? "" : "<p>" + join(subtasks, "; ") + "</p>", markup);
}

}  // namespace
}  // namespace judge::report::html

namespace judge::report {

void Document::solutions(const std::vector<suite::SolutionResult>& results,
                         const std::vector<Cell>& expected) {
  if (results.empty()) return;
  std::vector<html::Column> columns;
  columns.reserve(results.size());
  for (std::size_t i = 0; i < results.size(); ++i) {
    columns.push_back({results[i],
                       expected.empty() ? "" : html::table_cell(expected[i].text, expected[i].style),
                       solutions_++});
  }
  heading(results.front().problem);
  body_ += html::solutions_table(columns) + html::cases_table(columns);
  for (const html::Column& column : columns) body_ += html::solution_details(column);
}

}  // namespace judge::report
