#include "report/document.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "report/html/markup.hpp"
#include "report/html/plots.hpp"

namespace judge::report {
namespace {

constexpr std::string_view page_style =
#include "report/embedded/page.css.inc"
    ;

}  // namespace

void Document::heading(std::string_view text) { body_ += fmt::format("<h2>{}</h2>\n", html::escaped(text)); }

void Document::paragraph(std::string_view text) { body_ += fmt::format("<p>{}</p>\n", html::escaped(text)); }

void Document::text(std::string_view caption, std::string_view whole) {
  body_ += html::text_figure(caption, {clip(whole, 16384)});
}

void Document::table(const std::vector<std::string>& head, const std::vector<std::vector<Cell>>& rows) {
  std::string titles;
  for (const std::string& title : head) {
    const bool is_number = !rows.empty() && rows.front().at(&title - head.data()).style == "number";
    titles += (is_number ? "<th class=number>" : "<th>") + html::escaped(title);
  }
  std::string body;
  for (const std::vector<Cell>& row : rows) {
    body += "\n<tr>";
    for (const Cell& cell : row) body += html::table_cell(cell.text, cell.style);
  }
  if (!rows.empty()) body_ += html::table_of(titles, body);
}

void Document::failure(const grade::CaseResult& result) {
  body_ += html::failure_message(result) + html::failure_figures(result);
}

void Document::plot(const TimePlot& times) { body_ += html::growth_plot(times); }

std::string Document::html() const {
  const std::string news = html::escaped(headline_.empty() && error_ != nullptr ? error_->what() : headline_);
  std::string error;
  if (error_ != nullptr) {
    const std::string place =
        to_string(Location{display_path(error_->where.file), error_->where.line, error_->where.column});
    error =
        fmt::format("<p><span class=bad>Error:</span> {}{}{}<br>{}</p>\n", html::escaped(place),
                    place.empty() ? "" : ": ", html::escaped(error_->what()), html::escaped(error_->hint));
  }
  const std::string_view tone = status_ == ExitStatus::fine            ? "fine"
                                : status_ == ExitStatus::found_failure ? "failed"
                                                                       : "unjudged";
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
      "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
      "<meta name=viewport content=\"width=device-width\">\n<title>judge {0}: "
      "{1}</title>\n<style>\n{2}</style>\n"
      "<header class={3}><small>judge {0}{4}</small><h1>{1}</h1></header>\n{5}{6}</html>\n",
      command_, news, page_style, tone, status_ == ExitStatus::interrupted ? ", interrupted" : "", error,
      body_);
}

std::string Document::junit() const {
  using State = TestResult::State;
  std::vector<TestSuite> suites = suites_;
  if (error_ != nullptr) {
    suites.push_back({command_, {{command_, State::error, "error", error_->what()}}});
  } else if (suites.empty()) {
    const State state = status_ == ExitStatus::fine            ? State::passed
                        : status_ == ExitStatus::found_failure ? State::failed
                                                               : State::error;
    suites.push_back({command_, {{command_, state}}});
  }
  return junit_of("judge " + command_, suites);
}

}  // namespace judge::report
