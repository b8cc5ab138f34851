#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace judge::program {

/// The opening lines of a C++ source, which can be compiled once for many versions of the rest.
struct Preamble {
  std::string header;  ///< Its directives without comments, up to and including a library header.
  std::string rest;    ///< The source without them, on its old line numbers.
  bool includes_everything = false;  ///< It ends in <bits/stdc++.h>.
};

/// Nothing unless the source opens with library headers and the header followed by the rest is sure to mean
/// what the source does.
std::optional<Preamble> split_preamble(std::string_view source, const std::set<std::string>& own_headers);

/// After a precompiled #pragma GCC, macros such as __AVX2__ are defined that an ordinary build may lack.
/// This says whether a source could tell.
bool may_test_compiler_options(std::string_view source);

}  // namespace judge::program
