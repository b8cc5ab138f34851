#include "base/cache.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <map>
#include <mutex>
#include <sstream>
#include <vector>

#include "base/cache/manifest.hpp"
#include "base/cache/sweep.hpp"

// Under the root:
//   v1/entries/KIND/KEY   a folder with a manifest, or a file: a checksum, then the bytes if they are few
//   v1/entries/large/SUM  the bytes of a large entry, named by their checksum so that they never change
//   v1/staging/*/         unfinished work, a folder for each running judge
//   v1/usage              the size at the last sweep, then what each judge has added, a number a line

namespace judge {
namespace {

constexpr std::size_t checksum_digits = 32;
constexpr std::uint64_t largest_inline_entry = 16 << 10;
constexpr std::uint64_t disk_block = 4096;
// Each claim takes a descriptor. Entries beyond these are guarded only by being the newest.
constexpr std::size_t most_claims = 128;

void write_in_flat_memory(const fs::path& path, const Blob& bytes) {
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) throw system_error("write", path);
  bytes.view().for_each_piece([&](std::string_view piece) { write_all(file.get(), piece, path); });
}

/// Fails if the target is a folder that holds anything.
bool move_into_place(const fs::path& draft, const fs::path& target) {
  std::error_code error;
  fs::rename(draft, target, error);
  if (!error) return true;
  fs::create_directories(target.parent_path(), error);
  fs::rename(draft, target, error);
  return !error;
}

std::optional<std::uint64_t> recorded_usage(const fs::path& file) {
  try {
    std::istringstream lines(read_file(file));
    std::uint64_t total = 0;
    int count = 0;
    for (std::uint64_t size = 0; lines >> size; ++count) total += size;
    if (lines.eof() && count > 0 && count < 1000) return total;
  } catch (const Error&) {
  }
  return std::nullopt;
}

void record_usage(const fs::path& path, std::uint64_t size, int mode) {
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC | mode, 0666));
  const std::string line = fmt::format("{}\n", size);
  [[maybe_unused]] const ssize_t written = file ? ::write(file.get(), line.data(), line.size()) : 0;
}

}  // namespace

struct Cache::State {
  fs::path entries;
  fs::path staging;
  fs::path usage;
  std::atomic<std::uint64_t> added = 0;
  std::atomic<std::uint64_t> drafts = 0;

  std::mutex mutex;
  std::map<fs::path, Descriptor> claims;
  Descriptor workspace_claim;
  std::optional<TempFolder> workspace_folder;
  std::vector<TempFolder> held;

  explicit State(const fs::path& home)
      : entries(home / "entries"), staging(home / "staging"), usage(home / "usage") {}
  ~State() { record_additions(); }

  void record_additions() {
    if (const std::uint64_t size = added.exchange(0)) record_usage(usage, size, O_APPEND);
  }

  bool claim(const fs::path& path) {
    Descriptor file = cache::claim(path);
    if (!file) return false;
    const std::lock_guard lock(mutex);
    if (claims.size() < most_claims) claims[path] = std::move(file);
    return true;
  }

  void release(const fs::path& path) {
    const std::lock_guard lock(mutex);
    claims.erase(path);
  }

  /// This judge's folder for unfinished work. It is made anew if someone has deleted the cache.
  fs::path workspace() {
    const std::lock_guard lock(mutex);
    // Another judge's sweep may take a new folder for abandoned before it is claimed.
    for (int attempt = 0; attempt < 4; ++attempt) {
      std::error_code error;
      if (workspace_claim && fs::exists(workspace_folder->path(), error)) return workspace_folder->path();
      fs::create_directories(staging, error);
      workspace_folder = TempFolder(staging);
      workspace_claim = cache::claim(workspace_folder->path());
    }
    throw system_error("keep a folder in", staging);
  }

  void put(const fs::path& target, const Blob& bytes) {
    const fs::path draft = workspace() / std::to_string(drafts++);
    try {
      write_in_flat_memory(draft, bytes);
      if (!move_into_place(draft, target)) {
        remove_tree(target);
        move_into_place(draft, target);
      }
      added += bytes.size() + disk_block;
    } catch (const Error&) {
      remove_tree(draft);
      throw;
    }
  }
};

fs::path Cache::default_root() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value == nullptr ? "" : value);
  };
  if (fs::path chosen = variable("JUDGE_CACHE_DIR"); !chosen.empty()) return chosen;
  if (const fs::path caches = variable("XDG_CACHE_HOME"); caches.is_absolute()) return caches / "judge";
  // Without a home, this is a path that cannot be made: a shared folder such as /tmp is not to be trusted.
  const fs::path home = variable("HOME");
  return (home.empty() ? fs::path("/dev/null") : home) / ".cache/judge";
}

Cache::Cache(fs::path root, ByteSize cap) : root_(std::move(root)), cap_(cap) {
  root_ = fs::absolute(root_).lexically_normal();
  state_ = std::make_shared<State>(root_ / "v1");
}

fs::path Cache::entry(std::string_view kind, const Hash& key) const {
  return state_->entries / kind / key.hex();
}

std::optional<Blob> Cache::find(std::string_view kind, const Hash& key) const {
  try {
    const fs::path path = entry(kind, key);
    const Descriptor file = cache::claim(path);
    if (!file) return std::nullopt;
    const std::string text = read_to_end(file.get(), path);
    if (text.size() <= checksum_digits) return std::nullopt;

    const std::string sum = text.substr(0, checksum_digits);
    const bool is_inline = text[checksum_digits] == '\n';
    const fs::path large = state_->entries / "large" / sum;
    if (!is_inline && (sum.find_first_of("/.") != std::string::npos || !state_->claim(large))) {
      return std::nullopt;
    }
    Blob bytes = is_inline ? Blob(text.substr(checksum_digits + 1)) : Blob::of_file(large);
    if (bytes.hash().hex() == sum) return bytes;
  } catch (const Error&) {
  }
  return std::nullopt;
}

void Cache::store(std::string_view kind, const Hash& key, const Blob& bytes) const {
  try {
    const std::string sum = bytes.hash().hex();
    const bool is_inline = bytes.size() <= largest_inline_entry;
    if (!is_inline) state_->put(state_->entries / "large" / sum, bytes);
    state_->put(entry(kind, key), Blob(is_inline ? sum + '\n' + bytes.text() : sum + '>'));
  } catch (const Error&) {
    remove_tree(entry(kind, key));
  }
}

std::optional<fs::path> Cache::find_folder(std::string_view kind, const Hash& key) const {
  fs::path folder = entry(kind, key);
  if (!state_->claim(folder)) return std::nullopt;
  if (cache::matches_manifest(folder)) return folder;
  state_->release(folder);
  return std::nullopt;
}

TempFolder Cache::stage() const {
  try {
    return TempFolder(state_->workspace());
  } catch (const Error&) {
    return TempFolder();
  }
}

fs::path Cache::store_folder(std::string_view kind, const Hash& key, TempFolder staged) const {
  fs::path target = entry(kind, key);
  try {
    state_->added += cache::write_manifest(staged.path()) + 2 * disk_block;
  } catch (const std::runtime_error&) {
    return hold(std::move(staged));
  }
  // A claim follows the folder when it is renamed, so no sweep can come between.
  const Descriptor early_claim = cache::claim(staged.path());
  if (!move_into_place(staged.path(), target)) {
    if (find_folder(kind, key)) return target;
    cache::remove_unless_claimed(target);
    if (!move_into_place(staged.path(), target)) return hold(std::move(staged));
  }
  state_->claim(target);
  return target;
}

fs::path Cache::hold(TempFolder staged) const {
  const std::lock_guard lock(state_->mutex);
  return state_->held.emplace_back(std::move(staged)).path();
}

Descriptor Cache::try_lock(const Hash& key) const {
  const fs::path path = entry("lock", key);
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!file || (::flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)) return {};
  return file;
}

void Cache::trim() const {
  state_->record_additions();
  // A killed judge had no chance to record what it added.
  const bool uncounted = cache::remove_abandoned(state_->staging);
  const std::optional<std::uint64_t> usage = recorded_usage(state_->usage);
  if (!uncounted && usage && *usage <= cap_.bytes) return;
  record_usage(state_->usage, cache::evict(state_->entries, cap_.bytes), O_CREAT | O_TRUNC);
}

ByteSize Cache::size() const { return {cache::disk_use(state_->entries)}; }

}  // namespace judge
