#include "base/cache/sweep.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <vector>

namespace judge::cache {
namespace {

std::vector<fs::path> children_of(const fs::path& folder) {
  std::vector<fs::path> children;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    children.push_back(entry->path());
  }
  return children;
}

Descriptor open_entry(const fs::path& path) {
  return Descriptor(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
}

// A file system without locks reports some other error, and then nothing counts as held.
bool is_held_by_another(const Descriptor& file, int lock) {
  return ::flock(file.get(), lock | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

// Between opening and locking, an entry may have been removed and a new one put in its place.
bool still_lies_at(const Descriptor& file, const fs::path& path) {
  struct stat opened {};
  struct stat named {};
  return ::fstat(file.get(), &opened) == 0 && ::stat(path.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

}  // namespace

bool remove_unless_claimed(const fs::path& path) {
  const Descriptor file = open_entry(path);
  if (!file && errno == ENOENT) return false;
  if (file && (is_held_by_another(file, LOCK_EX) || !still_lies_at(file, path))) return false;
  // It leaves its name first, or the removal could run into a new entry of that name.
  const fs::path renamed = fmt::format("{}.{}", path.string(), ::gettid());
  std::error_code error;
  fs::rename(path, renamed, error);
  remove_tree(error ? path : renamed);
  return true;
}

Descriptor claim(const fs::path& path) {
  Descriptor file = open_entry(path);
  if (!file || is_held_by_another(file, LOCK_SH) || !still_lies_at(file, path)) return {};
  ::futimens(file.get(), nullptr);
  return file;
}

std::uint64_t disk_use(const fs::path& path) {
  struct stat status {};
  if (::lstat(path.c_str(), &status) != 0) return 0;
  if (!S_ISDIR(status.st_mode)) {
    return static_cast<std::uint64_t>(std::max<off_t>(status.st_size, status.st_blocks * 512));
  }
  std::uint64_t total = 0;
  for (const fs::path& child : children_of(path)) total += disk_use(child);
  return total;
}

bool remove_abandoned(const fs::path& staging) {
  bool found = false;
  for (const fs::path& folder : children_of(staging)) found |= remove_unless_claimed(folder);
  return found;
}

std::uint64_t evict(const fs::path& entries, std::uint64_t cap) {
  struct Entry {
    fs::file_time_type used;
    std::uint64_t size;
    fs::path path;
  };
  std::vector<Entry> all;
  std::uint64_t total = 0;
  for (const fs::path& kind : children_of(entries)) {
    std::error_code error;
    if (fs::is_symlink(kind, error)) continue;
    for (const fs::path& path : children_of(kind)) {
      all.push_back({fs::last_write_time(path, error), disk_use(path), path});
      total += all.back().size;
    }
  }
  if (total <= cap) return total;

  // Making some room spares the next judges a sweep each.
  const std::uint64_t goal = cap - cap / 8;
  std::ranges::sort(all, {}, &Entry::used);
  for (const Entry& entry : all) {
    if (total > goal && remove_unless_claimed(entry.path)) total -= entry.size;
  }
  return total;
}

}  // namespace judge::cache
