#include "report/html/page.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/html/markup.hpp"
#include "report/html/plots.hpp"
#include "report/html/results.hpp"

namespace judge::report {
namespace html {
namespace {

constexpr std::string_view page_style =
#include "report/embedded/page.css.inc"
    ;

std::string figure_of_field(const Json& object, const char* key) {
  constexpr std::size_t most_bytes = 16384;
  return object.contains(key) && object.at(key).is_string()
             ? text_figure(key, {clip(text_in(object, key), most_bytes)})
             : "";
}

std::string findings_section(const Json& findings) {
  std::string rows;
  for (const Json& finding : findings) {
    const std::string severity = text_in(finding, "severity");
    rows += fmt::format("<tr><td class={}>{}<td>{}<td>{}<td class=prose>{}\n",
                        severity == "error" ? "bad" : "caution", escaped(severity),
                        escaped(text_in(finding, "problem")), escaped(text_in(finding, "case")),
                        escaped(text_in(finding, "message")));
  }
  return rows.empty() ? ""
                      : "<h2>Findings</h2>\n" + table_of("<th>Severity<th>Problem<th>Case<th>Message", rows);
}

std::string search_section(const Json& report) {
  if (!report.contains("iterations")) return {};
  const std::string ran = count_of(report.at("iterations").get<std::size_t>(), "input");
  const Json& failure = report.at("failure");
  if (failure.is_null()) return fmt::format("<h2>No failure</h2><p>{} ran.</p>\n", ran);
  return fmt::format("<h2>{} after {}</h2><p>{}</p>{}<div class=pair>{}{}</div>\n",
                     verdict_tag(text_in(failure, "verdict")), ran, escaped(text_in(failure, "message")),
                     figure_of_field(failure, "input"), figure_of_field(failure, "expected"),
                     figure_of_field(failure, "actual"));
}

std::string mutants_section(const Json& report) {
  if (!report.contains("mutants")) return {};
  std::string missed;
  std::string others;
  std::size_t missed_count = 0;
  for (const Json& mutant : report.at("mutants")) {
    const std::string status = text_in(mutant, "status");
    const std::string change = escaped(text_in(mutant, "change"));
    const int line = mutant.value("line", 0);
    if (status == "missed") {
      ++missed_count;
      missed += fmt::format(
          "<details open><summary><span class=bad>missed</span> line {}: "
          "<code>{}</code></summary><div>{}</div></details>\n",
          line, change, figure_of_field(mutant, "input"));
    } else {
      others += fmt::format("<tr><td class=number>{}<td class={}>{}<td class=prose><code>{}</code>\n", line,
                            status == "killed" ? "good" : "caution", escaped(status), change);
    }
  }
  return fmt::format(
      "<h2>Mutants</h2><p>The cases miss {} of {}.</p>\n{}<details><summary>The "
      "others</summary>{}</details>\n",
      missed_count, count_of(report.at("mutants").size(), "mutant"), missed,
      table_of("<th class=number>Line<th>Status<th>Change", others));
}

std::string profile_section(const Json& report) {
  if (!report.contains("growth")) return {};
  std::string markup = "<h2>Growth</h2>\n";
  for (const Json& curve : list_in(report, "curves"))
    markup += growth_plot(curve, report.value("time_limit_ms", 0.0));
  if (const Json& slowest = report.at("slowest"); slowest.is_object()) {
    markup += fmt::format("<p>The slowest input found takes {} ms: {}. It is in <code>{}</code>.</p>\n",
                          slowest.value("cpu_ms", 0.0), verdict_tag(text_in(slowest, "verdict")),
                          escaped(text_in(slowest, "input_file")));
  }
  return markup;
}

std::string outcome_line(const Json& report) {
  if (report.at("error").is_object())
    return fmt::format("<p class=bad>{}</p>", escaped(text_in(report.at("error"), "message")));
  if (report.at("ok") == true) return "<p class=good>All as wanted.</p>";
  const bool found = report.at("status") == static_cast<int>(ExitStatus::found_failure);
  return fmt::format("<p class=bad>{}</p>", found ? "Something failed." : "Not everything could be judged.");
}

}  // namespace
}  // namespace html

std::string html_of(const Json& report) {
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
      "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
      "<meta name=viewport content=\"width=device-width\">\n<title>judge {0}</title>\n<style>\n{1}</style>\n"
      "<h1>judge {0}</h1>\n{2}\n{3}{4}{5}{6}{7}</html>\n",
      html::escaped(text_in(report, "command")), html::page_style, html::outcome_line(report),
      html::findings_section(list_in(report, "findings")), html::results_sections(list_in(report, "results")),
      html::search_section(report), html::mutants_section(report), html::profile_section(report));
}

}  // namespace judge::report
