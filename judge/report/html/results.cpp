#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/document.hpp"
#include "report/html/grid.hpp"
#include "report/html/markup.hpp"
#include "report/html/plots.hpp"
#include "report/summary.hpp"

namespace judge::report::html {
namespace {

constexpr std::size_t most_rows_unfolded = 3;

std::string fold(const std::string& summary, const std::string& body, bool is_open) {
  return fmt::format("<details{}><summary>{}</summary>{}</details>\n", is_open ? " open" : "", summary, body);
}

std::string first_failure(const GridRow& row, bool is_open) {
  const score::Score& total = row.judged.total;
  std::string summary = fmt::format("<strong>{}</strong> ", escaped(row.name));
  std::string body;
  if (total.verdict != Verdict::accepted && !total.message.empty())
    body = text_figure("message", {clip(total.message, 16384)});
  if (const grade::CaseResult* deciding = row.judged.deciding_case()) {
    std::vector<Verdict> verdicts;
    for (const grade::CaseResult& result : row.judged.cases) verdicts.push_back(result.verdict);
    summary += fmt::format("{} on {}", verdict_tag(deciding->verdict), escaped(deciding->name));
    if (totals_of(row.judged).failed > 1)
      summary += fmt::format(" <small>({} in all)</small>", failure_counts(verdicts));
    body += failure_message(*deciding) + failure_figures(*deciding);
  } else {
    summary += verdict_tag(total.verdict);
  }
  return fold(summary, fmt::format("<div id={}>{}</div>", row.anchor, body), is_open);
}

std::string first_failures(const std::vector<GridRow>& rows) {
  std::string markup;
  for (const GridRow& row : rows) {
    const bool is_open =
        row.expected != nullptr ? row.expected->style == "bad" : rows.size() <= most_rows_unfolded;
    if (has_fault(row.judged)) markup += first_failure(row, is_open);
  }
  return markup.empty() ? "" : "<h3>Failures</h3>\n" + markup;
}

std::string subtasks_table(const std::vector<GridRow>& rows) {
  std::string head;
  std::string body;
  for (const GridRow& row : rows) {
    if (row.judged.total.groups.empty()) continue;
    head = "<th>Solution";
    body += "<tr><th>" + escaped(row.name);
    for (const score::GroupScore& group : row.judged.total.groups) {
      head += "<th class=number>" + escaped(group.name);
      body += fmt::format("<td class=number>{} {}", verdict_tag(group.verdict),
                          score_text(group.score, group.max_score));
    }
  }
  return body.empty() ? "" : "<h3>Subtasks</h3>\n" + table_of(head, body);
}

std::string times_table(const std::vector<GridRow>& rows) {
  std::string body;
  for (const GridRow& row : rows) {
    const CaseTotals totals = totals_of(row.judged);
    if (totals.slowest == nullptr) continue;
    body += fmt::format("<tr><th>{}<td class=number>{}<td class=number>{}<td>{}<td class=number>{}<td>{}\n",
                        escaped(row.name), to_string(totals.slowest->cpu_time),
                        to_string(totals.slowest->time_limit), escaped(totals.slowest->name),
                        to_string(totals.memory), time_strip(row.judged.cases));
  }
  if (body.empty()) return {};
  return "<h3>Time and memory</h3>\n" +
         table_of(
             "<th>Solution<th class=number>Slowest<th class=number>Limit<th>On<th class=number>Memory"
             "<th>All times <small>(dashes: the limit; &times;: failed)</small>",
             body);
}

}  // namespace
}  // namespace judge::report::html

namespace judge::report {

void Document::solutions(const std::vector<suite::SolutionResult>& results,
                         const std::vector<Cell>& expected) {
  if (results.empty()) return;
  const std::vector<std::string> names = html::short_names(results);
  std::vector<html::GridRow> rows;
  rows.reserve(results.size());
  for (std::size_t i = 0; i < results.size(); ++i)
    rows.push_back(
        {results[i], names[i], expected.empty() ? nullptr : &expected[i], fmt::format("s{}", solutions_++)});
  const html::Columns columns(results);
  body_ += fmt::format("<h2>{} <small>{}</small></h2>\n", html::escaped(results.front().problem),
                       columns.cases() == 0 ? "" : count_of(columns.cases(), "case"));
  body_ += html::verdict_grid(rows, columns) + html::first_failures(rows) + html::subtasks_table(rows) +
           html::times_table(rows);
}

}  // namespace judge::report
