#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/files.hpp"

/// The judge rewrites a file only while it is its own. The first line holds a hash of the rest, which shows
/// that nobody has edited it. `contents` is a word for that line: "cases".
namespace judge::formats {

/// The text after the first line. Nothing if a person wrote or edited the file.
std::optional<std::string> read_own_file(const fs::path& file, std::string_view contents);
void write_own_file(const fs::path& file, std::string_view contents, const std::string& body);

/// Makes the folder, and keeps other judges from saving there until the descriptor is closed.
Descriptor lock_folder(const fs::path& folder);

}  // namespace judge::formats
