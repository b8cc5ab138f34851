#pragma once

#include <cstdint>
#include <vector>

namespace judge::process {

/// Where a traced run went, and how often.
struct Coverage {
  static constexpr std::uint32_t ids = 8192;  ///< The programs in embedded/ know this number too.

  struct Branch {
    std::uint32_t id = 0;  ///< Has a meaning only within one program.
    std::uint32_t hits = 0;
    bool operator==(const Branch&) const = default;
  };

  std::vector<Branch> branches;  ///< By ascending id.
  std::uint64_t work = 0;        ///< All hits together. Unlike time, it is the same on every run.
};

}  // namespace judge::process
