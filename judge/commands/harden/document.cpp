#include <fmt/format.h>

#include "base/text.hpp"
#include "commands/harden/report.hpp"

namespace judge::commands::harden {
namespace {

void describe_survivors(report::Document& document, const HardenResult& result) {
  if (result.survivors.empty()) return;
  std::vector<std::vector<report::Document::Cell>> rows;
  rows.reserve(result.survivors.size());
  for (const Survivor& survivor : result.survivors) {
    rows.push_back({{survivor.solution, "bad"},
                    {survivor.subtasks.empty() ? "every case" : join(survivor.subtasks, ", ")},
                    {with_thousands(survivor.inputs_tried), "number"}});
  }
  document.heading("Survivors");
  document.table({"Solution", "Still passes", "More inputs tried"}, rows);
}

void describe_case(report::Document& document, const HardenResult& result, std::size_t index) {
  const StoppingCase& added = result.cases[index];
  const std::string& subtask = added.found.subtask;
  document.heading(!result.saved.cases.empty()
                       ? "Saved as " + result.saved.cases[index].name
                       : fmt::format("New case {}{}{}", index + 1, subtask.empty() ? "" : ", in ", subtask));
  std::vector<std::vector<report::Document::Cell>> rows;
  rows.reserve(added.stops.size());
  for (const StoppingCase::Stop& stop : added.stops)
    rows.push_back({{stop.solution}, {std::string(to_string(stop.verdict)), "bad"}});
  document.table({"It stops", "With"}, rows);
  const Blob& input = added.found.ready.input;
  document.text("input, of " + to_string(ByteSize{input.size()}), clip(input.text(), 2048));
}

}  // namespace

void describe(report::Document& document, const HardenResult& result) {
  std::string headline = fmt::format("The cases stop {} of {} expected to fail", result.stopped_already,
                                     count_of(result.solutions, "solution"));
  if (!result.cases.empty())
    headline += fmt::format("; {} {}", count_of(result.cases.size(), "new case"),
                            result.saved.cases.empty() ? "found" : "saved");
  if (!result.survivors.empty()) headline += "; " + count_of(result.survivors.size(), "survives", "survive");
  document.headline(headline);
  document.paragraph(fmt::format("Hardening {} took {}.", result.problem, to_string(result.time)));
  describe_survivors(document, result);
  for (std::size_t index = 0; index < result.cases.size(); ++index) describe_case(document, result, index);
  if (result.redundant.empty()) return;
  document.heading(count_of(result.redundant.size(), "case stops", "cases stop") +
                   " nothing that another does not");
  document.paragraph(join(result.redundant, ", "));
}

}  // namespace judge::commands::harden
