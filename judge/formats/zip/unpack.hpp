#pragma once

#include <memory>
#include <vector>

#include "base/files.hpp"

namespace judge::formats {

struct UnpackedZip {
  std::shared_ptr<const TempFolder> owner;  ///< Belongs in Problem::unpacked.
  /// The contents, in a folder named after the zip; or the one folder that wraps them all, unless that is
  /// called data, tests or testcases.
  fs::path root;
};

/// Whether the path is a file named *.zip or *.kpp.
bool is_zip(const fs::path& path);

/// The paths that the zip lists; none if it cannot be read.
std::vector<fs::path> names_in_zip(const fs::path& zip);

/// Unpacks into a temporary folder. A zip with `..`, an absolute path, a link that leads outside or an
/// absurd expansion is refused before anything is written.
UnpackedZip unpack_zip(const fs::path& zip);

}  // namespace judge::formats
