#include "commands/harden/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/failure.hpp"

namespace judge::commands::harden {
namespace {

void print_case(Terminal& terminal, const HardenResult& result, std::size_t index) {
  const StoppingCase& added = result.cases[index];
  const std::string& subtask = added.found.subtask;
  const std::string name = !result.saved.cases.empty() ? "The new case " + result.saved.cases[index].name
                           : subtask.empty()           ? "A new case"
                                                       : "A new case in " + subtask;
  terminal.paragraph(
      fmt::format("{}, of {}, stops", printable(name), to_string(ByteSize{added.found.ready.input.size()})));
  for (const StoppingCase::Stop& stop : added.stops)
    terminal.line(fmt::format("  {} {}", printable(stop.solution), terminal.paint(stop.verdict)));
}

}  // namespace

void print(Terminal& terminal, const HardenResult& result, const std::string& save_command) {
  constexpr std::size_t most_named = 12;
  terminal.paragraph(fmt::format("The cases stop {} of {} expected to fail.", result.stopped_already,
                                 count_of(result.solutions, "solution")));
  for (std::size_t index = 0; index < result.cases.size(); ++index) print_case(terminal, result, index);
  for (const Survivor& survivor : result.survivors) {
    terminal.paragraph(
        fmt::format("{} survives{}, after {}.", printable(survivor.solution),
                    survivor.subtasks.empty() ? "" : " in " + printable(join(survivor.subtasks, ", ")),
                    count_of(survivor.inputs_tried, "more input")));
  }
  if (!result.redundant.empty()) {
    terminal.paragraph(fmt::format("{} nothing that another does not: {}.",
                                   count_of(result.redundant.size(), "case stops", "cases stop"),
                                   printable(join_some(result.redundant, most_named))));
  }
  if (!result.saved.cases.empty()) {
    terminal.paragraph(fmt::format("Saved {}{}.", count_of(result.saved.cases.size(), "case"),
                                   result.saved.lock.empty() ? "" : " and updated the lock"));
  } else if (!result.cases.empty() && !save_command.empty()) {
    print_command(terminal, "add " + count_of(result.cases.size(), "case"), save_command);
  } else {
    for (const StoppingCase& added : result.cases)
      print_command(terminal, "input", display_path(added.file).string());
  }
}

Json to_json(const HardenResult& result) {
  Json cases = Json::array();
  for (const StoppingCase& added : result.cases) {
    Json stops = Json::array();
    for (const StoppingCase::Stop& stop : added.stops)
      stops.push_back({{"solution", printable(stop.solution)}, {"verdict", to_string(stop.verdict)}});
    const Json name = result.saved.cases.empty() ? Json() : Json(result.saved.cases[cases.size()].name);
    cases.push_back({{"group", added.found.subtask.empty() ? Json() : Json(added.found.subtask)},
                     {"input_file", added.file.string()},
                     {"bytes", added.found.ready.input.size()},
                     {"stops", std::move(stops)},
                     {"saved_as", name}});
  }
  Json survivors = Json::array();
  for (const Survivor& survivor : result.survivors) {
    survivors.push_back({{"solution", printable(survivor.solution)},
                         {"groups", survivor.subtasks},
                         {"inputs_tried", survivor.inputs_tried}});
  }
  return {{"problem", result.problem},
          {"expected_to_fail", result.solutions},
          {"stopped_already", result.stopped_already},
          {"cases", std::move(cases)},
          {"survivors", std::move(survivors)},
          {"redundant", result.redundant},
          {"seconds", seconds_in(result.time)}};
}

}  // namespace judge::commands::harden
