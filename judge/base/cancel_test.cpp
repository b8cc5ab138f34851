#include "base/cancel.hpp"

#include <gtest/gtest.h>
#include <poll.h>

namespace judge {
namespace {

bool wakes_a_poll(const Cancellation& cancellation) {
  pollfd watched{cancellation.descriptor(), POLLIN, 0};
  return ::poll(&watched, 1, 0) == 1;
}

TEST(Cancellation, HoldsFromARequestUntilItIsReset) {
  Cancellation cancellation;
  EXPECT_FALSE(wakes_a_poll(cancellation));

  cancellation.request();
  cancellation.request();
  EXPECT_TRUE(wakes_a_poll(cancellation));
  EXPECT_THROW(cancellation.throw_if_requested(), Cancelled);

  cancellation.reset();
  EXPECT_FALSE(wakes_a_poll(cancellation));
  EXPECT_FALSE(cancellation.requested());
}

}  // namespace
}  // namespace judge
