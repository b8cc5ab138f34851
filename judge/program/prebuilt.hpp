#pragma once

#include "base/cache.hpp"
#include "program/program.hpp"

namespace judge::program {

/// A program that needs no build: machine code or a #! script. It runs as a copy, which no save can change,
/// unless `in_place` is set and it works where it lies. Throws MissingToolchain.
Program prebuilt_program(const fs::path& file, const Cache& cache, bool in_place);

}  // namespace judge::program
