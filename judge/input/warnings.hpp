#pragma once

#include <vector>

#include "input/description.hpp"

namespace judge::input {

/// What the description says that its author probably did not mean.
std::vector<Warning> warnings_about(const Description& description);

}  // namespace judge::input
