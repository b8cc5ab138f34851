#include "input/size.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "input/model/integer.hpp"

namespace judge::input {
namespace {

bool is_short_number(std::string_view text, std::size_t most_digits) {
  return !text.empty() && text.size() <= most_digits && has_only_digits(text);
}

}  // namespace

Size parse_size(std::string_view text, const Location& where) {
  text = judge::trim(text);
  if (text == "max") return Size::max();
  const std::size_t e = text.find('e');
  const std::string_view digits = text.substr(0, e);
  const std::string_view exponent = e == std::string_view::npos ? "0" : text.substr(e + 1);
  if (!is_short_number(digits, 18) || !is_short_number(exponent, 2)) {
    throw Error(where, fmt::format("size '{}', expected a whole number or 'max'", printable(clip(text, 40))),
                "for example 10, 1e5 or max");
  }
  const Integer steps =
      Integer::from_digits(digits) * Integer::power_of_ten(Integer::from_digits(exponent).small());
  return {static_cast<std::uint64_t>(steps.clamped())};
}

std::string to_string(Size size) { return size.is_max() ? "max" : std::to_string(size.steps); }

Size rising_size(std::size_t position, std::size_t count) {
  // Stored cases depend on these, like the rest of the generator.
  constexpr std::array<std::uint64_t, 16> ladder = {1,  2,  3,   4,   6,    8,    12,    20,
                                                    32, 50, 100, 300, 1000, 3000, 10000, 30000};
  if (count <= 1) return {};
  if (position + 1 >= count) return Size::max();
  return {ladder[position * ladder.size() / (count - 1)]};
}

Size search_size(std::uint64_t run) {
  constexpr std::uint64_t tiny_runs = 100;
  constexpr std::array<std::uint64_t, 10> cycle = {4, 8, 16, 8, 32, 100, 8, 1000, 10000, Size::max().steps};
  return {run < tiny_runs ? 1 + run / 10 : cycle[(run - tiny_runs) % cycle.size()]};
}

}  // namespace judge::input
