#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace judge::process {

/// $PATH, or the usual folders if that is not set.
std::string search_path();
/// The absolute path of the executable that a shell would run for this word. Links are not resolved.
std::optional<fs::path> which(std::string_view name);

}  // namespace judge::process
