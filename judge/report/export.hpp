#pragma once

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/export.hpp"

namespace judge::report {

void print(Terminal& terminal, const workflow::ExportResult& result);
Json to_json(const workflow::ExportResult& result);

}  // namespace judge::report
