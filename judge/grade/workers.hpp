#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "base/cancel.hpp"
#include "grade/exclusive_run_lock.hpp"
#include "process/runner.hpp"

namespace judge::grade {

/// The cores that this process may use.
std::size_t usable_cores();

/// One thread's means of running programs.
struct Worker {
  std::size_t index;
  process::Runner runner;
  ExclusiveRunLock& run_lock;  ///< Shared by the pool.
};

/// The pool that every command runs programs on. Use it from one thread, and not from within a job.
class Workers {
 public:
  Workers(std::size_t count, const Cancellation& cancellation);

  std::size_t size() const { return workers_.size(); }
  /// For work outside `for_each`.
  Worker& first() { return *workers_.front(); }

  /// Calls `job` once for each index below `count`, handing them out in rising order. After a job throws,
  /// no more start, and the exception of the lowest index is rethrown.
  void for_each(std::size_t count, const std::function<void(Worker&, std::size_t)>& job);
  /// The same, but no more start once a job has returned false.
  void while_true(std::size_t count, const std::function<bool(Worker&, std::size_t)>& job);

 private:
  const Cancellation& cancellation_;
  ExclusiveRunLock run_lock_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace judge::grade
