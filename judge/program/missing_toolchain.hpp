#pragma once

#include "base/error.hpp"

namespace judge::program {

/// A language is unknown, or its compiler or interpreter is not installed. The hint says what to do.
struct MissingToolchain : Error {
  using Error::Error;
};

}  // namespace judge::program
