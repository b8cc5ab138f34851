#pragma once

#include <cstdint>
#include <string>

#include "input/model/syntax.hpp"
#include "input/model/values.hpp"
#include "input/size.hpp"
#include "input/style.hpp"

namespace judge::input {

struct GeneratedInput {
  std::string text;
  Values values;  ///< As reading the text gives them.
};

/// Draws inputs until one is valid, which is nearly always the first. Throws an Error that names the
/// constraint that failed most if none is.
GeneratedInput generate_input(const Syntax& syntax, std::uint64_t seed, Size size, const Style& style);

/// The same, but not read back. So the text may be invalid: it is for a part of an input that is checked
/// whole.
std::string generate_unchecked(const Syntax& syntax, std::uint64_t seed, Size size, const Style& style);

}  // namespace judge::input
