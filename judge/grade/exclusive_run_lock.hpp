#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>

namespace judge::grade {

/// Lets programs run side by side, or one run with the machine to itself. Unlike std::shared_mutex, it
/// serves those who want to be alone first, and tells a run whether it had company.
class ExclusiveRunLock {
 public:
  enum class Company { any, none };

  /// The right to run a program. A thread holds one at a time.
  class Turn {
   public:
    Turn(ExclusiveRunLock& run_lock, Company company);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn();

    /// Whether any other turn has overlapped this one so far.
    bool was_shared() const;

   private:
    ExclusiveRunLock& run_lock_;
    Company company_;
    bool began_in_company_ = false;
    std::uint64_t number_ = 0;
  };

 private:
  std::mutex mutex_;
  std::condition_variable freed_;
  std::size_t inside_ = 0;
  std::size_t wanting_solitude_ = 0;  ///< Waiting or inside.
  std::uint64_t admitted_ = 0;
};

}  // namespace judge::grade
