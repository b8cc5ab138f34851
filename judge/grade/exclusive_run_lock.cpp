#include "grade/exclusive_run_lock.hpp"

namespace judge::grade {

ExclusiveRunLock::Turn::Turn(ExclusiveRunLock& run_lock, Access access)
    : run_lock_(run_lock), access_(access) {
  std::unique_lock lock(run_lock.mutex_);
  if (access == Access::exclusive) {
    ++run_lock.exclusive_turns_;
    run_lock.freed_.wait(lock, [&] { return run_lock.inside_ == 0; });
  } else {
    run_lock.freed_.wait(lock, [&] { return run_lock.exclusive_turns_ == 0; });
  }
  began_shared_ = run_lock.inside_++ > 0;
  number_ = ++run_lock.admitted_;
}

ExclusiveRunLock::Turn::~Turn() {
  const std::lock_guard lock(run_lock_.mutex_);
  if (access_ == Access::exclusive) --run_lock_.exclusive_turns_;
  if (--run_lock_.inside_ == 0) run_lock_.freed_.notify_all();
}

bool ExclusiveRunLock::Turn::was_shared() const {
  const std::lock_guard lock(run_lock_.mutex_);
  return began_shared_ || run_lock_.admitted_ != number_;
}

}  // namespace judge::grade
