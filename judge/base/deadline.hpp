#pragma once

#include <algorithm>
#include <utility>

#include "base/cancel.hpp"
#include "base/units.hpp"

namespace judge {

struct OutOfTime : Cancelled {};

/// While it lives, whatever Ctrl-C would stop on this thread throws OutOfTime once the time has passed.
/// It replaces the thread's earlier deadline, so it may also grant more time.
class Deadline {
 public:
  static constexpr Clock::time_point never = Clock::time_point::max();

  explicit Deadline(Clock::time_point end) : outer_(std::exchange(current_, end)) {}
  Deadline(const Deadline&) = delete;
  Deadline& operator=(const Deadline&) = delete;
  ~Deadline() { current_ = outer_; }

  static Clock::time_point current() { return current_; }
  static void throw_if_passed() {
    if (current_ != never && Clock::now() >= current_) throw OutOfTime();
  }
  /// The time left, in the form that poll takes.
  static int poll_timeout() {
    if (current_ == never) return -1;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(current_ - Clock::now()).count();
    return static_cast<int>(std::clamp<decltype(+left)>(left, 0, 60'000));
  }

 private:
  static inline thread_local Clock::time_point current_ = never;
  Clock::time_point outer_;
};

}  // namespace judge
