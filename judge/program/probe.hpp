#pragma once

#include <string>

#include "process/runner.hpp"
#include "program/language.hpp"

namespace judge::program {

/// Asks a compiler or interpreter about itself, as if it were started from the user's shell. The answer has
/// a fact a line: a name, a blank, a value. Throws MissingToolchain, saying "does not work: ...".
std::string probe(process::Runner& runner, Family family, const fs::path& command);

/// Runs a command unconfined, in the current folder and with the judge's environment and `more`.
process::Result run_as_user(process::Runner& runner, Words argv, const Words& more = {});

}  // namespace judge::program
