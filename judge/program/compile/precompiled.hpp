#pragma once

#include <mutex>
#include <optional>

#include "program/compile/dependencies.hpp"
#include "program/compile/job.hpp"
#include "program/compile/preamble.hpp"

namespace judge::program {

/// Decides which preambles are worth precompiling, and keeps them in the cache. Thread-safe.
class PrecompiledHeaders {
 public:
  /// Nothing while it is not worth it, or while another build is making this one.
  std::optional<Product> find_or_make(const Workshop& workshop, const Preamble& preamble,
                                      const Words& include_flags);

  /// What makes a compiler read it ahead of the source.
  static Words flags_for(const Product& header, const Toolchain& toolchain);

 private:
  int uses_that_justify(const Workshop& workshop, const Preamble& preamble);

  std::once_flag first_;
};

}  // namespace judge::program
