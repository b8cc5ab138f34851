#pragma once

#include <string>
#include <vector>

#include "commands/profile/sweep.hpp"

namespace judge::commands::profile {

/// "0.8 ms", "42 s", "3 hours", "over 1,000 years": a projection may be far too long for a Duration.
std::string rough_time(double seconds);

/// The part of the time that grows, against the variable: points as `o`, the fit as dots. The axes are
/// logarithmic, but for the variable of an exponential, so the fit is a straight line. The curve must grow.
std::vector<std::string> plot(const Curve& curve, std::size_t width);

}  // namespace judge::commands::profile
