#pragma once

#include <cstddef>

#include "base/units.hpp"

/// What a problem's files may ask for. docs/reference/problems.md states these.
namespace judge::formats::limits {

constexpr ByteSize yaml_size =
    ByteSize::mebibytes(64);                    ///< Of a file, and of its texts with aliases expanded.
constexpr std::size_t yaml_values = 2'000'000;  ///< With aliases expanded.
constexpr std::size_t yaml_nesting = 64;
constexpr std::size_t yaml_brackets = 500'000;  ///< Opening brackets and commas within one value.
constexpr std::size_t cases = 200'000;
constexpr std::size_t name_length = 200;

}  // namespace judge::formats::limits
