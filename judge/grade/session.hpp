#pragma once

#include <cstddef>
#include <mutex>
#include <unordered_set>

#include "base/cache.hpp"
#include "grade/workers.hpp"
#include "program/builder.hpp"

namespace judge::grade {

struct SessionOptions {
  std::size_t jobs = 1;
  bool sandbox = true;
  bool reuse = true;       ///< Whether work that earlier judges left in the cache may be used.
  bool unclipped = false;  ///< Whether the details of a failure hold whole texts.
  fs::path cache_root = Cache::default_root();
};

/// What one command builds and runs with, whatever the problem.
struct Session {
  Session(const program::Settings& user_settings, const SessionOptions& chosen, const Cancellation& stop);
  ~Session();

  /// Cache::find, but with reuse off only for what this session has kept.
  std::optional<Blob> recall(std::string_view kind, const Hash& key) const;
  /// Cache::store. These three are thread-safe.
  void keep(std::string_view kind, const Hash& key, const Blob& bytes);
  bool has_kept(const Hash& key) const;

  const program::Settings settings;
  const SessionOptions options;
  const Cancellation& cancellation;
  const Cache cache;
  const program::Builder builder;
  Workers workers;

 private:
  mutable std::mutex keeping_;
  std::unordered_set<Hash> kept_;
};

}  // namespace judge::grade
