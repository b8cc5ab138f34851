#pragma once

#include <sys/random.h>
#include <unistd.h>

#include <cstdint>

#include "process/launcher/checked.hpp"

namespace judge::process {

/// Loading a system call filter costs as much as a small run, so the launcher loads one on itself, once, and
/// programs inherit it. The few filtered calls that the launcher needs get through by carrying this random
/// number as their unused sixth argument. Nothing of it survives an exec.
class FilterBypass {
 public:
  FilterBypass() { checked(::getrandom(&secret_, sizeof secret_, 0), "draw a random number"); }

  std::uintptr_t secret() const { return secret_; }

  template <typename A, typename B, typename C = long, typename D = long>
  long call(long number, A first, B second, C third = 0, D fourth = 0) const {
    return ::syscall(number, first, second, third, fourth, 0L, secret_);
  }

 private:
  std::uintptr_t secret_ = 0;
};

}  // namespace judge::process
