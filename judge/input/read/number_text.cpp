#include "input/read/number_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "base/text.hpp"
#include "input/model/limits.hpp"

namespace judge::input {
namespace {

bool all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), [](char c) { return c >= '0' && c <= '9'; });
}

/// The usual word: an integer of up to 18 digits in its shortest form.
bool parse_plain_integer(std::string_view word, Integer& value) {
  const bool negative = word[0] == '-';
  const std::string_view digits = word.substr(negative ? 1 : 0);
  if (digits.empty() || digits.size() > 18 || (digits[0] == '0' && word.size() > 1)) return false;
  std::int64_t size = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return false;
    size = size * 10 + (digit - '0');
  }
  value = negative ? -size : size;
  return true;
}

[[gnu::noinline]] Spelling parse_any_number(std::string_view word, const Field& field, bool strict,
                                            Integer& value) {
  const char sign = word[0];
  if (sign == '-' || sign == '+') word.remove_prefix(1);
  const std::size_t point = word.find('.');
  std::string_view whole = word.substr(0, point);
  const std::string_view decimals = point == std::string_view::npos ? "" : word.substr(point + 1);
  if (!all_digits(whole) || (point != std::string_view::npos && !all_digits(decimals)))
    return Spelling::not_a_number;

  if (strict && sign == '+') return Spelling::plus_sign;
  if (strict && whole.size() > 1 && whole[0] == '0') return Spelling::leading_zero;
  const auto given = static_cast<std::int64_t>(decimals.size());
  if (given > field.scale || (strict && given < field.min_decimals)) return Spelling::wrong_decimals;
  whole.remove_prefix(std::min(whole.find_first_not_of('0'), whole.size()));
  if (whole.size() > limits::digits) return Spelling::too_long;

  value = rescale(Integer::from_digits(whole), 0, field.scale) +
          rescale(Integer::from_digits(decimals), static_cast<int>(given), field.scale);
  if (strict && sign == '-' && value == 0) return Spelling::negative_zero;
  if (sign == '-') value = -value;
  return Spelling::good;
}

}  // namespace

Spelling parse_number(std::string_view word, const Field& field, bool strict, Integer& value) {
  if (field.scale == 0 && parse_plain_integer(word, value)) return Spelling::good;
  return parse_any_number(word, field, strict, value);
}

std::string expected_instead(Spelling spelling, const Field& field) {
  if (spelling == Spelling::plus_sign) return "no '+'";
  if (spelling == Spelling::leading_zero) return "no leading zero";
  if (spelling == Spelling::negative_zero) return "zero without a sign";
  if (spelling == Spelling::too_long) return fmt::format("at most {} digits", limits::digits);
  if (field.scale == 0) return "an integer";
  if (field.min_decimals == field.scale) return "a number with " + count_of(field.scale, "decimal");
  return fmt::format("a number with {} to {} decimals", field.min_decimals, field.scale);
}

}  // namespace judge::input
