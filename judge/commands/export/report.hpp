#pragma once

#include "commands/commands.hpp"
#include "commands/export/export.hpp"

namespace judge::commands::exporting {

void print(Terminal& terminal, const ExportResult& result);
Json to_json(const ExportResult& result);

}  // namespace judge::commands::exporting
