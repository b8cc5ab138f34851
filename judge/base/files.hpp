#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"

namespace judge {

/// An owned file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

/// A private folder that is removed, with all in it, when this goes.
class TempFolder {
 public:
  /// Made inside `parent`; by default inside $TMPDIR or /tmp.
  explicit TempFolder(const fs::path& parent = {});
  TempFolder(TempFolder&& other) noexcept : path_(std::exchange(other.path_, {})) {}
  TempFolder& operator=(TempFolder&& other) noexcept {
    std::swap(path_, other.path_);
    return *this;
  }
  ~TempFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// These throw an Error that names the path.
Descriptor open_for_reading(const fs::path& path);
std::string read_file(const fs::path& path);
std::string read_to_end(int descriptor, const fs::path& name);
void write_all(int descriptor, std::string_view bytes, const fs::path& name);
/// For scratch and staged files. Creates missing folders.
void write_file(const fs::path& path, std::string_view bytes);
/// For users' files: after any crash the path holds the old bytes or the new. Creates missing folders.
void write_file_atomically(const fs::path& path, std::string_view bytes);

/// Removes a tree even if a program took away its permissions. Follows no links and never throws.
void remove_tree(const fs::path& path) noexcept;
/// Whether this can be the name of a file in some folder, and be printed as it is.
bool is_plain_file_name(const std::string& name);
/// The path as a user would type it: relative if it lies inside the current folder.
fs::path display_path(const fs::path& path);
/// The folder that holds bin/ of the running program: the build folder or the install prefix.
fs::path install_prefix();

}  // namespace judge
