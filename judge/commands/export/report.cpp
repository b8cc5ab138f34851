#include "commands/export/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace judge::commands::exporting {

void print(Terminal& terminal, const ExportResult& result) {
  for (const Warning& warning : result.warnings) terminal.warn(warning);
  terminal.line(fmt::format("Wrote {} with {} and {}.", printable(display_path(result.package).string()),
                            count_of(result.cases, "case"), count_of(result.solutions.size(), "solution")));
}

Json to_json(const ExportResult& result) {
  Json warnings = Json::array();
  for (const Warning& warning : result.warnings) warnings.push_back(warning.message);
  return {{"problem", result.problem},
          {"package", result.package.string()},
          {"cases", result.cases},
          {"solutions", result.solutions},
          {"warnings", std::move(warnings)}};
}

}  // namespace judge::commands::exporting
