#pragma once

#include <string>
#include <vector>

#include "input/description.hpp"

namespace judge::commands::exporting {

/// A self-contained Python program that accepts, by Kattis's protocol, just the inputs that the description
/// accepts when read strictly.
std::string input_validator_for(const input::Description& description);
/// The arguments that make that program as narrow as this narrowed description: "n=1..100".
std::vector<std::string> validator_flags_for(const input::Description& narrowed);

}  // namespace judge::commands::exporting
