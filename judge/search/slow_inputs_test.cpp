#include "search/slow_inputs.hpp"

#include <gtest/gtest.h>

namespace judge::search {
namespace {

using namespace std::chrono_literals;

class Pacing : public testing::Test {
 protected:
  Pacing() { inputs.finished_in(1ms); }

  SlowInputs inputs;
  const CompareOptions usual{.reference_limit = 1s};
};

TEST_F(Pacing, SlowInputsGetAThirdOfTheTime) {
  EXPECT_TRUE(inputs.is_slow(1s));
  inputs.spend(2s, false);
  inputs.spend(1s, true);
  EXPECT_EQ(inputs.pace(usual, 2s).ordinary.time_limit, std::nullopt);
  EXPECT_EQ(inputs.pace(usual, 2s).traced.time_limit, 30ms);

  inputs.spend(1ms, true);
  EXPECT_EQ(inputs.pace(usual, 2s).ordinary.time_limit, 30ms);
  EXPECT_TRUE(inputs.pace(usual, 2s).ordinary.time_limit_is_brief);
}

TEST_F(Pacing, NoInputIsWaitedForAfterATimeOut) {
  inputs.note_time_out();
  EXPECT_EQ(inputs.pace(usual, 2s).ordinary.time_limit, 30ms);
}

TEST_F(Pacing, NoInputIsDroppedInACountedSearchOrUnderATightLimit) {
  inputs.spend(1s, true);
  for (const std::optional<Duration> limit : {std::optional<Duration>(), std::optional<Duration>(30ms)}) {
    EXPECT_FALSE(inputs.pace(usual, limit).ordinary.time_limit_is_brief);
    EXPECT_EQ(inputs.pace(usual, limit).traced.time_limit, 250ms);
  }
}

TEST_F(Pacing, TheReferenceGetsABriefTryAtWhatSeemsTooHardForIt) {
  const CompareOptions options = inputs.pace({.with_reference = false}, 2s).ordinary;
  EXPECT_TRUE(options.with_reference && options.reference_limit_is_brief);
  EXPECT_EQ(options.reference_limit, 30ms);
  EXPECT_EQ(options.time_limit, std::nullopt);
}

}  // namespace
}  // namespace judge::search
