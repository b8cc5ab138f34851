#pragma once

#include <atomic>
#include <exception>

#include "base/files.hpp"

namespace judge {

/// Thrown by whatever was waiting or working when its Cancellation was requested.
struct Cancelled : std::exception {
  const char* what() const noexcept override { return "interrupted"; }
};

/// A request to stop work, such as Ctrl-C or a newer save in watch mode.
class Cancellation {
 public:
  Cancellation();

  void request() noexcept;  ///< Safe in a signal handler.
  void reset();
  bool requested() const { return requested_; }
  void throw_if_requested() const;
  /// Readable while a stop is requested, for poll.
  int descriptor() const { return event_.get(); }

 private:
  std::atomic<bool> requested_ = false;
  Descriptor event_;
};

}  // namespace judge
