#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>

namespace judge::grade {

/// Lets programs run side by side, or one run with the machine to itself. Unlike std::shared_mutex, it
/// serves exclusive turns first, and tells a run whether another overlapped it.
class ExclusiveRunLock {
 public:
  enum class Access { shared, exclusive };

  /// The right to run a program. A thread holds one at a time.
  class Turn {
   public:
    Turn(ExclusiveRunLock& run_lock, Access access);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn();

    /// Whether any other turn has overlapped this one so far.
    bool was_shared() const;

   private:
    ExclusiveRunLock& run_lock_;
    Access access_;
    bool began_shared_ = false;
    std::uint64_t number_ = 0;
  };

 private:
  std::mutex mutex_;
  std::condition_variable freed_;
  std::size_t inside_ = 0;
  std::size_t exclusive_turns_ = 0;  ///< Waiting or inside.
  std::uint64_t admitted_ = 0;
};

}  // namespace judge::grade
