#pragma once

#include "base/cache.hpp"
#include "program/program.hpp"

namespace judge::program {

/// A program that needs no build: machine code or a #! script. It runs where it lies, unless it can only
/// work as a copy with other permissions or line endings. Throws MissingToolchain.
Program prebuilt_program(const fs::path& file, const Cache& cache);

}  // namespace judge::program
