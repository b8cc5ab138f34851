#pragma once

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/gen.hpp"

namespace judge::report {

/// One input on standard output. A line of --- stands between it and the one before.
void print_generated_input(Terminal& terminal, std::size_t position, const std::string& text);
/// What was written, saved and covered. Only the last goes to standard error, where it spoils no input.
void print(Terminal& terminal, const workflow::GenResult& result);
Json to_json(const workflow::GenResult& result);

}  // namespace judge::report
