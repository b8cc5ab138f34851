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
/// prints the result as JSON. What the function itself prints goes to standard error.
struct Driver {
  program::Source source;     ///< Built and run like any other.
  std::size_t signature = 0;  ///< Which of the accepted signatures the function has.
  std::string mismatch;       ///< If set, there is no source, and this says why no function fits.
};

/// Nothing if the solution is a whole program, or is in a language without drivers.
std::optional<Driver> write_driver(const program::Source& solution, std::string_view language,
                                   const std::vector<Signature>& accepted, const Cache& cache);
/// Whether the solution's language has bare functions at all.
bool has_driver(const program::Source& solution, std::string_view language);

}  // namespace judge::functions
