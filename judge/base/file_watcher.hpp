#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "base/cancel.hpp"
#include "base/file_version.hpp"
#include "base/files.hpp"

namespace judge {

/// Notices saves by looking at files a few times a second, and at once when the kernel tells of a change.
/// Some file systems never tell, such as WSL's Windows drives. Thread-safe.
class FileWatcher {
 public:
  /// Tells which files and folders in a watched folder count.
  using Filter = bool (*)(const fs::path&);

  explicit FileWatcher(Filter counts_in_folder);

  /// It need not exist yet.
  void watch_file(const fs::path& file);
  /// With those of its subfolders that are empty or appear later.
  void watch_folder(const fs::path& folder);

  /// Returns once something has been saved and the writing has settled, or one of the stops is requested.
  void await_change(const std::vector<const Cancellation*>& stops);

 private:
  /// A subfolder has no version.
  using Listing = std::map<fs::path, std::optional<FileVersion>>;

  void listen_to(const fs::path& folder) const;
  Listing list(const fs::path& folder) const;
  void add_folder(const fs::path& folder, bool is_new);
  bool look_for_changes();

  Filter counts_in_folder_;
  Descriptor events_;
  std::mutex mutex_;
  Listing files_;
  std::map<fs::path, Listing> folders_;
};

}  // namespace judge
