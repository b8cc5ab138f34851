#pragma once

#include "base/error.hpp"

namespace judge::formats {

/// Writes a zip that holds the folder under its own name, with its links as links. Equal folders give equal
/// zips.
void pack_zip(const fs::path& folder, const fs::path& zip);

}  // namespace judge::formats
