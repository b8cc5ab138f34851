#pragma once

#include <string>

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/mutate.hpp"

namespace judge::report {

/// `save_command` is what would add the cases that are lacking.
void print(Terminal& terminal, const workflow::MutateResult& result, const std::string& save_command);
Json to_json(const workflow::MutateResult& result);

}  // namespace judge::report
