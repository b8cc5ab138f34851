#pragma once

#include "cli/arguments.hpp"
#include "formats/tool_command.hpp"

namespace judge::commands {

inline constexpr cli::Option validator_option{
    "--validator", "PROGRAM", "Ask this program whether an input is valid: it reads one, and exits with 0 if so"};

/// Makes the option's program the problem's only validator.
inline void apply_validator_option(const cli::Arguments& arguments, Problem& problem) {
  if (const auto command = arguments.text(validator_option)) {
    problem.validators = {
        formats::parse_tool(*command, {fs::current_path(), problem.folder}, location_of(validator_option))};
  }
}

}  // namespace judge::commands
