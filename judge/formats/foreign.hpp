#pragma once

#include <optional>
#include <string_view>

#include "problem/problem.hpp"

namespace judge::formats {

/// The settings file of a problem format that the judge does not read.
struct ForeignFile {
  fs::path path;
  std::string_view format;  ///< "CMS"
};

std::optional<ForeignFile> find_foreign_file(const fs::path& folder);
/// Says, if the folder has such a file, that its limits do not apply.
void warn_of_foreign_file(const fs::path& folder, Problem& problem);
/// Throws if the folder has such a file. `consequence` ends the message.
void refuse_foreign_folder(const fs::path& folder, std::string_view consequence);

}  // namespace judge::formats
