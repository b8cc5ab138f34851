#pragma once

#include "cli/arguments.hpp"
#include "cli/overrides.hpp"

namespace judge::commands {

inline constexpr cli::Option validator_option{
    "--validator", "PROGRAM",
    "Ask this program whether an input is valid: it reads one, and exits with 0 if so"};

/// Makes the option's program the problem's only validator.
inline void apply_validator_option(const cli::Arguments& arguments, Problem& problem) {
  if (const auto validator = tool_given(arguments, validator_option, problem))
    problem.validators = {*validator};
}

}  // namespace judge::commands
