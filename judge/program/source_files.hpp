#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/hash.hpp"
#include "program/settings.hpp"
#include "program/source.hpp"

namespace judge::program {

/// The files of a program's folder, relative to it and sorted. Hidden ones are left out.
std::vector<fs::path> files_under(const fs::path& folder);
/// Whether it is a folder that is built and run by its `build` and `run` scripts.
bool has_own_scripts(const Source& source);

constexpr ByteSize largest_program_file = ByteSize::mebibytes(128);
/// Throws an Error for a file too large to be part of a program.
std::string read_program_file(const fs::path& file);
/// The first few hundred bytes.
std::string opening_of(const fs::path& file);
bool is_machine_code(std::string_view opening);
/// The program and arguments on the #! line, without `env`. Empty if there is no such line.
Words interpreter_of(std::string_view opening);

/// Whether the system's package manager looks after it.
bool is_system_file(const fs::path& file);
/// When it was last written, moved or given another date. Nothing if it does not exist.
std::optional<std::chrono::system_clock::time_point> time_of_change(const fs::path& file);
/// Changes whenever the file does, and never changes back. Empty if it does not exist.
std::string stamp_of(const fs::path& file);
/// A key that nothing in any cache has, for work that must not be reused.
Hash unique_key();

}  // namespace judge::program
