#pragma once

#include <string>

#include "commands/commands.hpp"
#include "commands/harden/harden.hpp"

namespace judge::commands::harden {

/// `save_command` is what would add the cases that were found.
void print(Terminal& terminal, const HardenResult& result, const std::string& save_command);
Json to_json(const HardenResult& result);
/// For --html and --junit.
void describe(report::Document& document, const HardenResult& result);

}  // namespace judge::commands::harden
