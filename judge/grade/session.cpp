#include "grade/session.hpp"

namespace judge::grade {

Session::Session(const program::Settings& user_settings, const SessionOptions& chosen,
                 const Cancellation& stop)
    : settings(user_settings),
      options(chosen),
      cancellation(stop),
      cache(chosen.cache_root, user_settings.cache_size.value_or(Cache::default_cap)),
      builder(settings, cache, {.sandbox = chosen.sandbox, .reuse = chosen.reuse}),
      workers(chosen.jobs, stop) {}

Session::~Session() {
  if (!cancellation.requested()) cache.trim();
}

std::optional<Blob> Session::recall(std::string_view kind, const Hash& key) const {
  return options.reuse || has_kept(key) ? cache.find(kind, key) : std::nullopt;
}

void Session::keep(std::string_view kind, const Hash& key, const Blob& bytes) {
  cache.store(kind, key, bytes);
  const std::lock_guard lock(keeping_);
  kept_.insert(key);
}

bool Session::has_kept(const Hash& key) const {
  const std::lock_guard lock(keeping_);
  return kept_.contains(key);
}

}  // namespace judge::grade
