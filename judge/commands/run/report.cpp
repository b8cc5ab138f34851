#include "commands/run/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace judge::commands::run {

void print(Terminal& terminal, const RunResult& result) {
  if (!result.run) {
    return terminal.remark(
        fmt::format("{}\nCE {} does not compile", trim(result.compiler_log), printable(result.solution)));
  }
  const process::Result& run = *result.run;
  terminal.remark(fmt::format("{}time {} (clock {}), memory {}",
                              run.succeeded() ? "" : "RE " + process::describe_ending(run) + "; ",
                              to_string(run.cpu_time), to_string(run.wall_time), to_string(run.peak_memory)));
}

Json to_json(const RunResult& result) {
  Json json;
  json["solution"] = printable(result.solution);
  json["compiled"] = result.run.has_value();
  if (!result.run) {
    json["message"] = result.compiler_log;
    return json;
  }
  const process::Result& run = *result.run;
  json["message"] = run.succeeded() ? "" : process::describe_ending(run);
  json["exit_code"] = run.ending == process::Ending::exited ? Json(run.exit_code) : Json();
  json["cpu_ms"] = report::milliseconds_in(run.cpu_time);
  json["wall_ms"] = report::milliseconds_in(run.wall_time);
  json["memory_kib"] = run.peak_memory.bytes >> 10;
  json["stdout"] = printable(run.output.view().bytes());
  json["stderr"] = printable(run.errors);
  return json;
}

}  // namespace judge::commands::run
