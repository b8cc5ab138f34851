#pragma once

#include <atomic>
#include <optional>

#include "base/observer.hpp"
#include "formats/lock.hpp"
#include "grade/context.hpp"
#include "grade/ready_case.hpp"

namespace judge::suite {

/// Warns when a case is about to be judged by an answer that its lock or its package does not vouch for.
/// Thread-safe.
class LockCheck {
 public:
  LockCheck(const grade::Context& context, Observer& observer);

  void check(const grade::ReadyCase& ready);

 private:
  grade::Session& session_;
  const Problem& problem_;
  Observer& observer_;
  fs::path file_;
  std::optional<formats::Lock> lock_;
  std::atomic<int> warnings_ = 0;
};

}  // namespace judge::suite
