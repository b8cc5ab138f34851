#pragma once

#include <cstdint>

#include "base/files.hpp"

namespace judge::cache {

/// Says that a file or folder was just used, and keeps sweeps off it for as long as the result is open.
/// The result is empty if the path does not exist or is being removed.
Descriptor claim(const fs::path& path);
bool remove_unless_claimed(const fs::path& path);

/// The room that a file, or a folder with all in it, takes on disk.
std::uint64_t disk_use(const fs::path& path);

/// Removes the unclaimed folders in `staging`, and says whether there were any.
bool remove_abandoned(const fs::path& staging);
/// Removes unclaimed entries of `entries`/KIND/, least recently used first, until they fit. Returns the
/// room that the rest take.
std::uint64_t evict(const fs::path& entries, std::uint64_t cap);

}  // namespace judge::cache
