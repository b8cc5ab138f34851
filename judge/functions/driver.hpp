#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/cache.hpp"
#include "functions/signature.hpp"
#include "program/source.hpp"

namespace judge::functions {

/// A whole program made of a bare function. It reads one JSON value per line, one for each parameter, and
/// prints the result as a line of JSON; and again while there is input. For a class it reads the number of
/// calls, then before the arguments of each the number of its method, where 0 is the constructor. What the
/// function itself prints goes to standard error.
struct Driver {
  program::Source source;          ///< Built and run like any other.
  std::size_t signature = 0;       ///< Which of the accepted signatures the function has.
  std::string mismatch;            ///< If set, there is no source, and this says why no function fits.
  bool is_leetcode_style = false;  ///< It calls a method of `Solution`, or a whole class.
  std::string earlier_calls;       ///< Input that it gets before a case's own.
};

/// Nothing if the solution is a whole program, or is in a language without drivers.
std::optional<Driver> write_driver(const program::Source& solution, std::string_view language,
                                   const std::vector<Signature>& accepted, const Cache& cache);
/// Whether the solution's language has bare functions at all.
bool has_driver(const program::Source& solution, std::string_view language);

}  // namespace judge::functions
