#pragma once

#include <string>

#include "compare/comparison.hpp"

namespace judge::compare {

/// The likely cause of a difference, or nothing. It is found by asking what leniency would remove it.
std::string hint_for(const Comparison& comparison, const Difference& difference);

}  // namespace judge::compare
