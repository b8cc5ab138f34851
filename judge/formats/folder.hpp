#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace judge::formats {

/// What lies directly in a folder, in natural order, without hidden entries and editors' backups.
struct Listing {
  std::vector<fs::path> files;  ///< Broken links too, so that reading them fails aloud.
  std::vector<fs::path> folders;

  /// The first of these lower-case names that is there, in any letter case; else an empty path.
  fs::path file_named(std::initializer_list<std::string_view> names) const;
  fs::path folder_named(std::initializer_list<std::string_view> names) const;
};

/// Empty if there is no such folder. Throws if it cannot be read.
Listing list_folder(const fs::path& folder);

// These never throw: what cannot be reached is not there.
bool is_folder(const fs::path& path);
bool is_file(const fs::path& path);
bool is_present(const fs::path& path);

/// Absolute, without . and .. and without a final slash. Links keep their names.
fs::path full_path(const fs::path& path);
/// The folder and those that enclose it, nearest first.
std::vector<fs::path> folders_upward(const fs::path& folder);
std::string extension_of(const fs::path& path);  ///< In lower case, with the dot.
bool is_yaml_name(const fs::path& path);
/// STEM.yaml in the folder, however a person or an editor spelt that; else an empty path.
fs::path yaml_file_in(const fs::path& folder, const std::string& stem);
/// Whether the file opens with these bytes.
bool file_starts_with(const fs::path& path, std::string_view bytes);
bool is_compiled_program(const fs::path& path);

}  // namespace judge::formats
