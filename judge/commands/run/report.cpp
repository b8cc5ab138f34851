#include "commands/run/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/shell.hpp"
#include "base/text.hpp"

namespace judge::commands::run {

void print(Terminal& terminal, const RunResult& result, Action action) {
  if (result.command.empty()) {
    return terminal.remark(
        fmt::format("{}\nCE {} does not compile", trim(result.compiler_log), printable(result.solution)));
  }
  if (action == Action::build_only)
    terminal.line(result.command.size() == 1 ? result.command.front() : shell_join(result.command));
  if (!result.execution) return;

  const grade::Execution& execution = *result.execution;
  const process::Result& run = execution.result;
  terminal.write(execution.dialogue.empty() ? execution.output.text() : execution.dialogue);
  if (!trim(run.errors).empty()) terminal.remark(printable(trim(run.errors)));
  if (result.answer) {
    const std::string answer = printable(clip(trim(result.answer->view().bytes()), 400));
    terminal.remark(fmt::format("expected on {}:{}{}", printable(result.case_name),
                                answer.find('\n') == std::string::npos ? ' ' : '\n', answer));
  }
  std::string ending;
  if (!execution.ended_well()) {
    ending = fmt::format("{} {}; ", to_string(execution.outcome.verdict), execution.outcome.message);
  } else if (!execution.dialogue.empty()) {
    ending = "the interactor accepts; ";
  }
  terminal.remark(fmt::format("{}time {} (clock {}), memory {}", ending, to_string(run.cpu_time),
                              to_string(run.wall_time), to_string(run.peak_memory)));
  if (!execution.outcome.hint.empty()) terminal.remark("hint: " + execution.outcome.hint);
}

Json to_json(const RunResult& result) {
  Json json;
  json["solution"] = printable(result.solution);
  json["compiled"] = !result.command.empty();
  if (result.command.empty()) {
    json["message"] = result.compiler_log;
    return json;
  }
  for (const std::string& word : result.command) json["program"].push_back(printable(word));
  if (!result.execution) return json;
  const process::Result& run = result.execution->result;
  json["case"] = result.case_name.empty() ? Json() : Json(printable(result.case_name));
  json["message"] = result.execution->outcome.message;
  json["exit_code"] = run.ending == process::Ending::exited ? Json(run.exit_code) : Json();
  json["cpu_ms"] = report::milliseconds_in(run.cpu_time);
  json["wall_ms"] = report::milliseconds_in(run.wall_time);
  json["memory_kib"] = run.peak_memory.bytes >> 10;
  json["stdout"] = printable(result.execution->output.view().bytes());
  json["stderr"] = printable(run.errors);
  if (!result.execution->dialogue.empty()) json["dialogue"] = result.execution->dialogue;
  return json;
}

}  // namespace judge::commands::run
