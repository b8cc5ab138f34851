#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace judge::formats {

/// What a zip's directory says of one file, folder or link.
struct ZipEntry {
  enum class Kind { file, folder, link };
  std::string name;
  Kind kind = Kind::file;
  bool executable = false;
  std::uint64_t size = 0;
  std::string target;  ///< Of a link.
};

/// Throws if unpacking these could write or lead outside the folder they go to, or flood the disk.
void require_harmless(const std::vector<ZipEntry>& entries, const fs::path& zip, std::uint64_t zip_size);

}  // namespace judge::formats
