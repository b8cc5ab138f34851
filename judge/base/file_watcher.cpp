#include "base/file_watcher.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <functional>

#include "base/units.hpp"

namespace judge {
namespace {

/// Nothing unless the path leads to a plain file.
std::optional<FileVersion> version_at(const fs::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileVersion(status);
}

}  // namespace

FileWatcher::FileWatcher(Filter counts_in_folder)
    : counts_in_folder_(counts_in_folder), events_(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {}

void FileWatcher::watch_file(const fs::path& file) {
  std::error_code error;
  const fs::path full = fs::absolute(file, error);
  // A link can be replaced, and so can what it leads to.
  listen_to(full.parent_path());
  listen_to(fs::weakly_canonical(full, error).parent_path());
  const std::lock_guard lock(mutex_);
  files_.try_emplace(full, version_at(full));
}

void FileWatcher::watch_folder(const fs::path& folder) {
  const std::lock_guard lock(mutex_);
  add_folder(folder, false);
}

void FileWatcher::listen_to(const fs::path& folder) const {
  ::inotify_add_watch(events_.get(), folder.c_str(),
                      IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ONLYDIR);
}

FileWatcher::Listing FileWatcher::list(const fs::path& folder) const {
  Listing listing;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (counts_in_folder_(entry->path())) listing.emplace(entry->path(), version_at(entry->path()));
  }
  return listing;
}

// All that a new folder holds is news, so its listing starts empty.
void FileWatcher::add_folder(const fs::path& folder, bool is_new) {
  std::error_code error;
  const auto [added, was_unknown] = folders_.try_emplace(fs::weakly_canonical(folder, error));
  listen_to(added->first);
  if (!was_unknown || is_new) return;
  added->second = list(added->first);
  for (const auto& [path, version] : added->second) {
    if (!version && fs::is_empty(path, error)) add_folder(path, true);
  }
}

bool FileWatcher::look_for_changes() {
  const std::lock_guard lock(mutex_);
  bool changed = false;
  for (auto& [path, version] : files_) {
    const std::optional<FileVersion> now = version_at(path);
    changed |= std::exchange(version, now) != now;
  }
  // A subfolder sorts after its parent, so one that is added here is still reached.
  for (auto& [folder, listing] : folders_) {
    const Listing before = std::exchange(listing, list(folder));
    for (const auto& [path, version] : before) changed |= version && !listing.contains(path);
    for (const auto& [path, version] : listing) {
      const auto old = before.find(path);
      if (old == before.end() && !version) add_folder(path, true);
      changed |= version != (old == before.end() ? std::nullopt : old->second);
    }
  }
  return changed;
}

void FileWatcher::await_change(const std::vector<const Cancellation*>& stops) {
  using namespace std::chrono_literals;
  constexpr Duration settling = 30ms;  // One save is several events: a rename, a new file, a write.
  std::vector<pollfd> sources = {{events_.get(), POLLIN, 0}};
  for (const Cancellation* stop : stops) sources.push_back({stop->descriptor(), POLLIN, 0});

  Duration period = 250ms;
  Clock::time_point last_look = Clock::now();
  bool told = false;
  bool changed = false;
  while (std::none_of(stops.begin(), stops.end(), std::mem_fn(&Cancellation::requested))) {
    const bool quiet = ::poll(sources.data(), sources.size(),
                              static_cast<int>((told || changed ? settling : period) / 1ms)) == 0;
    std::array<char, 16384> unused;
    told |= ::read(events_.get(), unused.data(), unused.size()) > 0;
    if (!quiet && time_since(last_look) < period) continue;

    last_look = Clock::now();
    const bool differs = look_for_changes();
    // Without the kernel's word, a save is over when a second look finds nothing more.
    if (differs ? told && quiet : changed) return;
    changed |= differs;
    told = false;
    period = std::max<Duration>(250ms, 10 * time_since(last_look));
  }
}

}  // namespace judge
