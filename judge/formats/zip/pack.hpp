#pragma once

#include "base/error.hpp"

namespace judge::formats {

/// Writes a zip that holds what is in the folder under `top`, which may be empty, with links as links. Equal
/// folders give equal zips.
void pack_zip(const fs::path& folder, const fs::path& zip, const fs::path& top);

}  // namespace judge::formats
