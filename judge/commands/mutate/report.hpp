#pragma once

#include <string>

#include "commands/commands.hpp"
#include "commands/mutate/mutate.hpp"

namespace judge::commands::mutate {

/// `save_command` is what would add the cases that are lacking.
void print(Terminal& terminal, const MutateResult& result, const std::string& save_command);
Json to_json(const MutateResult& result);
/// For --html and --junit.
void describe(report::Document& document, const MutateResult& result);

}  // namespace judge::commands::mutate
