#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "base/blob.hpp"
#include "base/units.hpp"

namespace judge {

/// Results of past work on disk, by kind ("build", "answer", ...) and key. Entries appear whole or not at
/// all, a damaged one counts as absent, and any number of threads and judges may share one cache.
class Cache {
 public:
  /// $JUDGE_CACHE_DIR, else $XDG_CACHE_HOME/judge, else ~/.cache/judge.
  static fs::path default_root();
  static constexpr ByteSize default_cap = ByteSize::mebibytes(4096);

  explicit Cache(fs::path root, ByteSize cap = default_cap);

  std::optional<Blob> find(std::string_view kind, const Hash& key) const;
  /// Replaces any older entry. A failed write is not an error: the work is merely done again next time.
  void store(std::string_view kind, const Hash& key, const Blob& bytes) const;

  std::optional<fs::path> find_folder(std::string_view kind, const Hash& key) const;
  /// An empty folder to be filled and passed to store_folder. Works even if the cache cannot be written.
  TempFolder stage() const;
  /// Returns where the entry now is. If another judge stored it first, that one is kept.
  fs::path store_folder(std::string_view kind, const Hash& key, TempFolder staged) const;
  /// Keeps a staged folder, under no key, until this cache and its copies are gone.
  fs::path hold(TempFolder staged) const;

  /// The right to do some work that is too costly to do twice, for as long as the result is open. Empty if
  /// another thread or judge has it, or if the cache cannot be written.
  Descriptor try_lock(const Hash& key) const;

  /// Removes the least recently used entries above the cap, and what killed judges left behind.
  /// Entries that a running judge uses are spared. Cheap while the cache is below its cap.
  void trim() const;
  ByteSize size() const;
  ByteSize cap() const { return cap_; }
  const fs::path& root() const { return root_; }

 private:
  struct State;
  fs::path entry(std::string_view kind, const Hash& key) const;

  fs::path root_;
  ByteSize cap_;
  std::shared_ptr<State> state_;
};

}  // namespace judge
