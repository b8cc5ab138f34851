#pragma once

#include <cstdint>

#include "base/blob.hpp"

namespace judge::cache {

/// Records in the folder what it holds, and returns how many bytes that is.
std::uint64_t write_manifest(const fs::path& folder);
/// Whether every recorded file is as it was. Large files are read only if they were touched since.
bool matches_manifest(const fs::path& folder);

}  // namespace judge::cache
