#include "grade/workers.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "tests/support/scratch.hpp"

namespace judge::grade {
namespace {

TEST(Workers, GivesEachIndexToExactlyOneWorker) {
  const Cancellation cancellation;
  Workers workers(4, cancellation);
  std::vector<int> visits(5000);
  std::vector<int> jobs_by_worker(workers.size());

  workers.for_each(visits.size(), [&](Worker& worker, std::size_t index) {
    ++visits[index];
    ++jobs_by_worker[worker.index];
  });

  EXPECT_EQ(visits, std::vector<int>(5000, 1));
}

TEST(Workers, RethrowsTheFailureOfTheLowestIndex) {
  const Cancellation cancellation;
  Workers workers(4, cancellation);
  for (int trial = 0; trial < 50; ++trial) {
    const Error error = test::error_of([&] {
      workers.for_each(100, [](Worker&, std::size_t index) {
        if (index >= 7) throw Error(std::to_string(index));
      });
    });
    EXPECT_STREQ(error.what(), "7");
  }
}

TEST(Workers, StartsNothingNewAfterACancellation) {
  Cancellation cancellation;
  Workers workers(3, cancellation);
  std::atomic<int> started = 0;

  const auto job = [&](Worker&, std::size_t) {
    cancellation.request();
    ++started;
  };
  EXPECT_THROW(workers.for_each(1000, job), Cancelled);
  EXPECT_LE(started, 3);
}

TEST(Workers, LeavesATurnWithoutCompanyAlone) {
  const Cancellation cancellation;
  Workers workers(6, cancellation);
  std::atomic<int> inside = 0;

  workers.for_each(600, [&](Worker& worker, std::size_t index) {
    const bool alone = index % 5 == 0;
    const ExclusiveRunLock::Turn turn(
        worker.run_lock, alone ? ExclusiveRunLock::Access::exclusive : ExclusiveRunLock::Access::shared);
    const int others = inside++;
    std::this_thread::yield();
    --inside;
    EXPECT_TRUE(!alone || (others == 0 && !turn.was_shared()));
    EXPECT_TRUE(others == 0 || turn.was_shared());
  });
}

}  // namespace
}  // namespace judge::grade
