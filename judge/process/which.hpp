#pragma once

#include <optional>
#include <string_view>

#include "base/error.hpp"

namespace judge::process {

/// The absolute path of the executable that a shell would run for this word. Links are not resolved.
std::optional<fs::path> which(std::string_view name);

}  // namespace judge::process
