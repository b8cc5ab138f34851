#pragma once

#include <cstddef>
#include <cstdint>

namespace judge::input::limits {

inline constexpr std::size_t description_bytes = 64 << 10;
inline constexpr std::size_t names = 1000;
inline constexpr int nested_blocks = 8;
inline constexpr int nested_expressions = 64;
inline constexpr int operators_in_expression = 256;
inline constexpr std::size_t digits = 1000;
/// Of an integer that `let` keeps.
inline constexpr std::size_t state_bits = 128;
/// Of a value on the way to a result: room for the product of four of the longest numbers.
inline constexpr std::size_t intermediate_bits = 13400;
inline constexpr std::int64_t input_bytes = std::int64_t{256} << 20;
/// Repetitions that read nothing and checks of `require ... for`, beyond a few for each byte of the input.
inline constexpr std::int64_t idle_steps = 20'000'000;

}  // namespace judge::input::limits
