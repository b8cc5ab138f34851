#include "base/file_watcher.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <functional>

namespace judge {

FileWatcher::FileWatcher(Filter counts_in_folder)
    : counts_in_folder_(counts_in_folder), events_(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {
  if (!events_) throw system_error("watch for changes");
}

void FileWatcher::watch_file(const fs::path& file) {
  std::error_code error;
  const fs::path full = fs::absolute(file, error);
  const std::lock_guard lock(mutex_);
  // A link can be replaced, and so can what it leads to.
  for (const fs::path& path : {fs::weakly_canonical(full.parent_path(), error) / full.filename(),
                               fs::weakly_canonical(full, error)}) {
    files_.insert(path);
    listen_to(path.parent_path());
  }
}

void FileWatcher::watch_folder(const fs::path& folder) {
  std::error_code error;
  const fs::path path = fs::weakly_canonical(folder, error);
  const std::lock_guard lock(mutex_);
  folders_.insert(path);
  listen_to(path);
}

void FileWatcher::listen_to(const fs::path& folder) {
  const int watch =
      ::inotify_add_watch(events_.get(), folder.c_str(),
                          IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_CREATE | IN_DELETE | IN_ONLYDIR);
  if (watch >= 0) listened_[watch] = folder;
  if (watch < 0 && errno == ENOSPC) {
    throw Error("cannot watch " + folder.string() + ": too many folders are watched",
                "raise fs.inotify.max_user_watches");
  }
}

bool FileWatcher::read_events() {
  alignas(inotify_event) std::array<char, 16384> buffer;
  const ssize_t length = ::read(events_.get(), buffer.data(), buffer.size());
  const std::lock_guard lock(mutex_);
  bool changed = false;
  for (ssize_t at = 0; at < length;) {
    const auto* event = reinterpret_cast<const inotify_event*>(buffer.data() + at);
    at += static_cast<ssize_t>(sizeof(inotify_event) + event->len);
    changed |= (event->mask & IN_Q_OVERFLOW) != 0;
    if (event->len == 0 || !listened_.contains(event->wd)) continue;
    const fs::path& folder = listened_[event->wd];
    const fs::path path = folder / static_cast<const char*>(event->name);
    changed |= files_.contains(path) || (folders_.contains(folder) && counts_in_folder_(path));
  }
  return changed;
}

void FileWatcher::await_change(const std::vector<const Cancellation*>& stops) {
  std::vector<pollfd> sources = {{events_.get(), POLLIN, 0}};
  for (const Cancellation* stop : stops) sources.push_back({stop->descriptor(), POLLIN, 0});
  // One save is several events: a rename, a new file, a write.
  constexpr int settling_ms = 30;
  bool changed = false;
  while (std::none_of(stops.begin(), stops.end(), std::mem_fn(&Cancellation::requested))) {
    if (::poll(sources.data(), sources.size(), changed ? settling_ms : -1) == 0) return;
    changed |= read_events();
  }
}

}  // namespace judge
