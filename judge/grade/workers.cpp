#include "grade/workers.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

namespace judge::grade {

std::size_t usable_cores() {
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1U, std::thread::hardware_concurrency());
}

Workers::Workers(std::size_t count, const Cancellation& cancellation) : cancellation_(cancellation) {
  for (std::size_t index = 0; index < std::max<std::size_t>(count, 1); ++index) {
    workers_.push_back(std::make_unique<Worker>(Worker{index, process::Runner(cancellation), run_lock_}));
  }
}

void Workers::for_each(std::size_t count, const std::function<void(Worker&, std::size_t)>& job) {
  while_true(count, [&](Worker& worker, std::size_t index) {
    job(worker, index);
    return true;
  });
}

void Workers::while_true(std::size_t count, const std::function<bool(Worker&, std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> stopped = false;
  std::mutex failing;
  std::exception_ptr failure;
  std::size_t failed_index = count;

  const auto work = [&](Worker& worker) {
    while (!stopped) {
      const std::size_t index = next++;
      if (index >= count) return;
      try {
        cancellation_.throw_if_requested();
        if (!job(worker, index)) stopped = true;
      } catch (...) {
        stopped = true;
        const std::lock_guard lock(failing);
        if (index < failed_index) {
          failed_index = index;
          failure = std::current_exception();
        }
      }
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (std::size_t i = 1; i < std::min(count, size()); ++i)
      helpers.emplace_back(work, std::ref(*workers_[i]));
    work(first());
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace judge::grade
