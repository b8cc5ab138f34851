#include "base/cancel.hpp"

#include <sys/eventfd.h>

#include "base/deadline.hpp"

namespace judge {

Cancellation::Cancellation() : event_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (!event_) throw system_error("create an event descriptor");
}

void Cancellation::request() noexcept {
  requested_ = true;
  ::eventfd_write(event_.get(), 1);
}

void Cancellation::reset() {
  eventfd_t count = 0;
  ::eventfd_read(event_.get(), &count);
  requested_ = false;
}

void Cancellation::throw_if_requested() const {
  if (requested_) throw Cancelled();
  Deadline::throw_if_passed();
}

}  // namespace judge
