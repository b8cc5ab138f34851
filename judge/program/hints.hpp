#pragma once

#include <string>
#include <string_view>

#include "program/language.hpp"

namespace judge::program {

/// What to do about a missing header, crate or module, or a site's dialect, if a compiler's log or a failed
/// run's standard error shows one. Otherwise empty.
std::string hint_for(Family family, std::string_view messages);

}  // namespace judge::program
