#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "process/command.hpp"

namespace judge::process {

/// A folder that programs run in. It is emptied, not made anew, because sandbox rules bind to its inode.
class WorkFolder {
 public:
  WorkFolder() { create(); }

  const fs::path& path() const { return path_; }
  /// The folder around it, which programs cannot touch.
  const fs::path& scratch() const { return scratch_.path(); }
  /// Returns false if the last program had so damaged the folder that a new one took its place.
  bool empty_out();

 private:
  void create();
  bool is_intact() const;
  bool is_empty() const;

  TempFolder scratch_;
  fs::path path_ = scratch_.path() / "work";
  Descriptor handle_;
  int discarded_ = 0;
};

void place_files(const fs::path& folder, const Files& files);
/// Takes the named plain files out of harm's way: the blobs outlive the folder's contents.
Files collect_files(const fs::path& folder, const std::vector<std::string>& names);

}  // namespace judge::process
