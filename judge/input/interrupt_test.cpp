#include "input/interrupt.hpp"

#include <gtest/gtest.h>

#include <string>

#include "base/cancel.hpp"
#include "input/description.hpp"
#include "input/search/enumerate.hpp"

namespace judge::input {
namespace {

class Interrupted : public testing::Test {
 protected:
  void SetUp() override { stop_on(request()); }
  void TearDown() override { request().reset(); }

  static Cancellation& request() {
    static Cancellation cancellation;
    return cancellation;
  }
};

TEST_F(Interrupted, LongWorkEnds) {
  const Description large = Description::parse("a[1e6]: 1..9");
  const Description hopeless = Description::parse("a b: 1..1e9; require a*a == 2*b*b");
  const Description laborious = Description::parse("n: 1..1e7; require i > 0 for i in 1..n");
  Enumerator barren(Description::parse("n: 1..1e5; a[n]: 1..1e9; require sum(a) % 1000 == 777"));

  request().request();

  EXPECT_THROW(large.generate(1, {}), Cancelled);
  EXPECT_THROW(hopeless.generate(1, {}), Cancelled);
  EXPECT_THROW(laborious.validate("10000000\n"), Cancelled);
  EXPECT_THROW(barren.next(), Cancelled);
}

TEST_F(Interrupted, SmallInputsCanStillBeReadForAReport) {
  const Description description = Description::parse("n: 1..9; a[n]: 1..9");
  request().request();
  for (int round = 0; round < 10'000; ++round) ASSERT_FALSE(description.validate("3\n1 2 3\n"));
}

}  // namespace
}  // namespace judge::input
