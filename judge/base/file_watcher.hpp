#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "base/cancel.hpp"
#include "base/files.hpp"

namespace judge {

/// Notices saves. It watches folders, so that an editor that saves by renaming is seen too. Thread-safe.
class FileWatcher {
 public:
  /// Tells which new or changed files in a watched folder count.
  using Filter = bool (*)(const fs::path&);

  explicit FileWatcher(Filter counts_in_folder);

  /// It need not exist yet.
  void watch_file(const fs::path& file);
  void watch_folder(const fs::path& folder);

  /// Returns once something has been saved and the writing has settled, or one of the stops is requested.
  void await_change(const std::vector<const Cancellation*>& stops);

 private:
  void listen_to(const fs::path& folder);
  bool read_events();

  Filter counts_in_folder_;
  Descriptor events_;
  std::mutex mutex_;
  std::map<int, fs::path> listened_;
  std::set<fs::path> files_;
  std::set<fs::path> folders_;
};

}  // namespace judge
