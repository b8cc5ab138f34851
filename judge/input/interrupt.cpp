#include "input/interrupt.hpp"

#include <atomic>

#include "base/cancel.hpp"

namespace judge::input {
namespace {

std::atomic<const Cancellation*> watched_request = nullptr;

}  // namespace

void stop_on(const Cancellation& interrupt) { watched_request = &interrupt; }

void stop_if_asked() {
  if (const Cancellation* request = watched_request) return request->throw_if_requested();
  static const Cancellation never_requested;
  never_requested.throw_if_requested();
}

}  // namespace judge::input
