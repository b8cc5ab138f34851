#include "commands/doctor/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/layout.hpp"

namespace judge::commands::doctor {
namespace {

void print_status_section(Terminal& terminal, std::string_view title, const std::vector<report::Row>& rows) {
  terminal.line(terminal.paint(Style::bold, title));
  for (const std::string& line : report::tabulate(rows)) terminal.line("  " + line);
}

report::Row toolchain_row(const Terminal& terminal, const program::ToolchainStatus& toolchain) {
  if (!toolchain.path.empty()) {
    return {toolchain.language, terminal.paint(Style::good, "found"),
            printable(trim(fmt::format("{} {}", toolchain.path.string(), toolchain.version)))};
  }
  const std::string advice = toolchain.package.empty() ? "" : "; install the package " + toolchain.package;
  return {toolchain.language, terminal.paint(Style::caution, "missing"),
          printable("no " + toolchain.command + advice)};
}

}  // namespace

void print(Terminal& terminal, const MachineStatus& status) {
  std::vector<report::Row> toolchains;
  toolchains.reserve(status.toolchains.size());
  for (const auto& toolchain : status.toolchains) {
    toolchains.push_back(toolchain_row(terminal, toolchain));
    if (const auto trial = status.trials.find(toolchain.language); trial != status.trials.end())
      toolchains.back()[1] =
          trial->second.works ? terminal.paint(Style::good, "works") : terminal.paint(Style::bad, "fails");
  }
  print_status_section(terminal, "Toolchains", toolchains);
  for (const auto& [language, trial] : status.trials) {
    if (!trial.works)
      terminal.paragraph(fmt::format("{}: {}", language, printable(clip(trim(trial.message), 600))), 2);
  }

  std::vector<report::Row> guards;
  for (const process::Guard& guard : status.guards) {
    guards.push_back(
        {guard.name,
         guard.enforced() ? terminal.paint(Style::good, "on") : terminal.paint(Style::caution, "off"),
         guard.means});
    if (!guard.enforced()) guards.push_back({"", "", "a solution can " + guard.gap});
  }
  terminal.line();
  print_status_section(terminal, "Sandbox", guards);

  std::vector<report::Row> machine = {
      {"cores", std::to_string(status.cores)},
      {"cache", fmt::format("{} of {} in {}", to_string(status.cache_size), to_string(status.cache_cap),
                            printable(status.cache_folder.string()))}};
  for (const std::string& limit : status.limits)
    machine.push_back({"limit", terminal.paint(Style::caution, limit)});
  for (const fs::path& file : status.settings_files)
    machine.push_back({"settings", printable(file.string())});
  terminal.line();
  print_status_section(terminal, "This machine", machine);
}

Json to_json(const MachineStatus& status) {
  Json json;
  for (const program::ToolchainStatus& toolchain : status.toolchains) {
    const bool found = !toolchain.path.empty();
    json["toolchains"].push_back({{"language", toolchain.language},
                                  {"found", found},
                                  {"command", toolchain.command},
                                  {"path", found ? Json(toolchain.path.string()) : Json()},
                                  {"version", toolchain.version},
                                  {"package", toolchain.package}});
    if (const auto trial = status.trials.find(toolchain.language); trial != status.trials.end())
      json["toolchains"].back().update(
          {{"works", trial->second.works}, {"message", printable(trial->second.message)}});
  }
  for (const process::Guard& guard : status.guards) {
    json["sandbox"].push_back(
        {{"name", guard.name}, {"enforced", guard.enforced()}, {"means", guard.means}, {"gap", guard.gap}});
  }
  json["limits"] = status.limits;
  json["cores"] = status.cores;
  json["cache"] = {{"folder", status.cache_folder.string()},
                   {"bytes", status.cache_size.bytes},
                   {"cap_bytes", status.cache_cap.bytes}};
  json["settings"] = Json::array();
  for (const fs::path& file : status.settings_files) json["settings"].push_back(file.string());
  return json;
}

}  // namespace judge::commands::doctor
