#include "compare/token.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "base/text.hpp"

namespace judge::compare {
namespace {

std::string_view without_sign(std::string_view token) {
  if (token.starts_with('-') || token.starts_with('+')) token.remove_prefix(1);
  return token;
}

// The C library, which the other dialects read numbers with, overlooks an exponent that has no digits.
bool is_empty_exponent(std::string_view tail) {
  return (tail.starts_with('e') || tail.starts_with('E')) && without_sign(tail.substr(1)).empty();
}

std::optional<double> read_hexadecimal(std::string_view digits) {
  if (!digits.starts_with("0x") && !digits.starts_with("0X")) return std::nullopt;
  double value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data() + 2, end, value, std::chars_format::hex);
  return error == std::errc() && stop == end && value >= 0 ? std::optional(value) : std::nullopt;
}

std::optional<double> read_magnitude(std::string_view digits, Dialect dialect) {
  if (digits.empty() || !(is_digit(digits[0]) || digits[0] == '.')) return std::nullopt;
  double value = 0;
  const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error == std::errc::invalid_argument) return std::nullopt;
  // from_chars does not say whether it is too large or too small.
  if (error == std::errc::result_out_of_range) value = std::strtod(std::string(digits).c_str(), nullptr);
  const std::string_view tail = digits.substr(static_cast<std::size_t>(stop - digits.data()));
  if (tail.empty() || (dialect != Dialect::native && is_empty_exponent(tail))) return value;
  return dialect == Dialect::kattis ? read_hexadecimal(digits) : std::nullopt;
}

bool same_integer(std::string_view left, std::string_view right) {
  const auto magnitude = [](std::string_view token) {
    return token.substr(std::min(token.find_first_not_of("+-0"), token.size()));
  };
  return magnitude(left) == magnitude(right) &&
         (magnitude(left).empty() || left.starts_with('-') == right.starts_with('-'));
}

bool is_close_for_testlib(double expected, double actual, double tolerance) {
  constexpr double infinite = 1e300;
  if (std::abs(expected) > infinite || std::abs(actual) > infinite) {
    return std::min(expected, actual) > infinite || std::max(expected, actual) < -infinite;
  }
  const double error = tolerance + 1e-15;
  const auto [low, high] = std::minmax({expected * (1 - error), expected * (1 + error)});
  return std::abs(actual - expected) <= error || (low <= actual && actual <= high);
}

bool is_close(double expected, double actual, const Tolerance& tolerance, Dialect dialect) {
  if (dialect == Dialect::testlib) return is_close_for_testlib(expected, actual, tolerance.absolute);
  double allowed = std::max(tolerance.absolute, tolerance.relative * std::abs(expected));
  if (dialect == Dialect::native) {
    // Rounding to binary must not fail a number that lies exactly on the edge.
    const double rounding = 2 * std::numeric_limits<double>::epsilon() * std::max(1.0, std::abs(expected));
    allowed += std::min(allowed, rounding);
  }
  return std::abs(actual - expected) <= allowed;
}

bool equal_but_for_case(std::string_view left, std::string_view right) {
  const auto lower = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte; };
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [&](char one, char other) { return lower(one) == lower(other); });
}

}  // namespace

std::optional<double> read_number(std::string_view token, Dialect dialect) {
  const auto magnitude = read_magnitude(without_sign(token), dialect);
  if (!magnitude || (std::isinf(*magnitude) && dialect != Dialect::testlib)) return std::nullopt;
  return token[0] == '-' ? -*magnitude : *magnitude;
}

bool is_integer(std::string_view token) {
  const std::string_view digits = without_sign(token);
  return !digits.empty() && std::all_of(digits.begin(), digits.end(), is_digit);
}

bool tokens_match(std::string_view expected, std::string_view actual, const Rules& rules) {
  if (expected == actual) return true;
  if (rules.dialect == Dialect::kattis) {  // Its tokens are C strings.
    expected = expected.substr(0, expected.find('\0'));
    actual = actual.substr(0, actual.find('\0'));
  }
  if (rules.tolerance) {
    if (rules.dialect == Dialect::native && is_integer(expected) && is_integer(actual)) {
      return same_integer(expected, actual);
    }
    if (const auto wanted = read_number(expected, rules.dialect)) {
      const auto given = read_number(actual, rules.dialect);
      return given && is_close(*wanted, *given, *rules.tolerance, rules.dialect);
    }
  }
  return rules.ignore_case ? equal_but_for_case(expected, actual) : expected == actual;
}

}  // namespace judge::compare
