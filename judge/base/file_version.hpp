#pragma once

#include <sys/stat.h>

#include <cstdint>

namespace judge {

/// Differs whenever a file's bytes may, even if its time of modification was set back.
struct FileVersion {
  explicit FileVersion(const struct stat& status)
      : inode(status.st_ino),
        size(status.st_size),
        modified(nanoseconds(status.st_mtim)),
        changed(nanoseconds(status.st_ctim)) {}
  bool operator==(const FileVersion&) const = default;

  ino_t inode;
  off_t size;
  std::uint64_t modified;
  std::uint64_t changed;

 private:
  static std::uint64_t nanoseconds(const timespec& time) {
    return static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 + static_cast<std::uint64_t>(time.tv_nsec);
  }
};

}  // namespace judge
