#pragma once

#include <mutex>
#include <optional>

#include "program/compile/build_folder.hpp"
#include "program/compile/dependencies.hpp"
#include "program/compile/preamble.hpp"

namespace judge::program {

/// Decides which preambles are worth precompiling, and keeps them in the cache. Thread-safe.
class PrecompiledHeaders {
 public:
  /// Nothing while it is not worth it, or while another build is making this one.
  std::optional<Artifact> find_or_make(const BuildContext& context, const Preamble& preamble,
                                       const Words& include_flags);

  /// What makes a compiler read it ahead of the source.
  static Words flags_for(const Artifact& header, const Toolchain& toolchain);

 private:
  int uses_before_precompiling(const BuildContext& context, const Preamble& preamble);

  std::once_flag first_;
};

}  // namespace judge::program
