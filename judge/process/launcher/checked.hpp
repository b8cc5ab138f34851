#pragma once

#include <cerrno>
#include <system_error>

namespace judge::process {

/// The result of a system call, or a std::system_error if it failed.
inline int checked(long result, const char* action) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), action);
  return static_cast<int>(result);
}

}  // namespace judge::process
