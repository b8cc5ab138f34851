#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "program/settings.hpp"
#include "program/source.hpp"

namespace judge::program {

/// The files of a program's folder, relative to it and sorted. Hidden ones are left out.
std::vector<fs::path> files_under(const fs::path& folder);
/// Whether it is a folder that is built and run by its `build` and `run` scripts.
bool has_own_scripts(const Source& source);

/// Throws an Error for a file too large to be part of a program.
std::string read_program_file(const fs::path& file);
/// The first few hundred bytes.
std::string opening_of(const fs::path& file);
bool is_machine_code(std::string_view opening);
/// The program and arguments on the #! line, without `env`. Empty if there is no such line.
Words interpreter_of(std::string_view opening);

/// The size and time of a file, which change whenever it does. Empty if it does not exist.
std::string stamp_of(const fs::path& file);

}  // namespace judge::program
