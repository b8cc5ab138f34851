#include "input/model/integer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>
#include <functional>

namespace judge::input {
namespace {

using Wide =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

constexpr std::int64_t highest_small = (std::int64_t{1} << 62) - 1;
constexpr std::int64_t lowest_small = -highest_small - 1;
constexpr std::size_t digits_in_small = 18;

}  // namespace

struct Integer::Big {
  Wide value;
  std::atomic<std::size_t> owners = 1;

  static Big& of(const Integer& number) { return *std::bit_cast<Big*>(number.word_ - 1); }
  static Wide widen(const Integer& number) {
    return number.is_small() ? Wide(number.small()) : of(number).value;
  }
  static std::int64_t word_for(Wide value) {
    if (value >= lowest_small && value <= highest_small) return value.convert_to<std::int64_t>() * 2;
    return std::bit_cast<std::int64_t>(new Big{std::move(value)}) + 1;
  }
};

std::int64_t Integer::box(bool positive, std::uint64_t bits) {
  return Big::word_for(positive ? Wide(bits) : Wide(static_cast<std::int64_t>(bits)));
}

void Integer::retain() const { ++Big::of(*this).owners; }

void Integer::release() const {
  if (--Big::of(*this).owners == 0) delete &Big::of(*this);
}

Integer Integer::big_operation(char operation, const Integer& a, const Integer& b) {
  Wide left = Big::widen(a);
  const Wide right = Big::widen(b);
  if (operation == '+') left += right;
  if (operation == '-') left -= right;
  if (operation == '*') left *= right;
  if (operation == '/') {
    const bool inexact_negative = (left < 0) != (right < 0) && left % right != 0;
    left = left / right - (inexact_negative ? 1 : 0);
  }
  Integer result;
  result.word_ = Big::word_for(std::move(left));
  return result;
}

int Integer::big_compare(const Integer& a, const Integer& b) {
  if (a.is_small()) return -Big::of(b).value.sign();
  if (b.is_small()) return Big::of(a).value.sign();
  return Big::of(a).value.compare(Big::of(b).value);
}

std::uint64_t Integer::big_hash() const { return std::hash<std::string>()(to_string(*this)); }

std::int64_t Integer::clamped() const {
  if (is_small()) return small();
  return Big::of(*this).value < 0 ? lowest_small : highest_small;
}

std::size_t Integer::bit_width() const {
  if (is_small()) return std::bit_width(static_cast<std::uint64_t>(std::abs(small())));
  return boost::multiprecision::msb(boost::multiprecision::abs(Big::of(*this).value)) + 1;
}

void Integer::append_to(std::string& text) const {
  if (!is_small()) {
    text += Big::of(*this).value.str();
    return;
  }
  const fmt::format_int digits(small());
  text.append(digits.data(), digits.size());
}

Integer Integer::from_digits(std::string_view digits) {
  Integer value;
  for (std::size_t at = 0; at < digits.size(); at += digits_in_small) {
    const std::string_view part = digits.substr(at, digits_in_small);
    std::int64_t part_value = 0;
    std::from_chars(part.data(), part.data() + part.size(), part_value);
    value = value * power_of_ten(part.size()) + part_value;
  }
  return value;
}

Integer Integer::power_of_ten(std::size_t exponent) { return power(10, exponent); }

Integer abs(const Integer& value) { return value < 0 ? -value : value; }

Integer gcd(Integer a, Integer b) {
  while (b != 0) a = std::exchange(b, a % b);
  return abs(a);
}

Integer power(Integer base, std::uint64_t exponent) {
  Integer result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = result * base;
    if (exponent > 1) base = base * base;
  }
  return result;
}

Integer divide_rounding_up(const Integer& dividend, const Integer& divisor) { return -(-dividend / divisor); }

std::string to_string(const Integer& value) {
  std::string text;
  value.append_to(text);
  return text;
}

Integer rescale(const Integer& value, int from, int to, Round round) {
  if (from == to) return value;
  if (from < to) return value * Integer::power_of_ten(to - from);
  const Integer unit = Integer::power_of_ten(from - to);
  return round == Round::down ? value / unit : divide_rounding_up(value, unit);
}

void append_decimal(std::string& text, const Integer& value, int scale, int min_decimals) {
  if (scale == 0) return value.append_to(text);
  if (value < 0) text += '-';
  const std::size_t start = text.size();
  abs(value).append_to(text);
  const auto digits = static_cast<int>(text.size() - start);
  if (digits <= scale) text.insert(start, scale + 1 - digits, '0');
  int decimals = scale;
  for (; decimals > min_decimals && text.back() == '0'; --decimals) text.pop_back();
  if (decimals > 0) text.insert(text.size() - decimals, 1, '.');
}

std::string decimal_string(const Integer& value, int scale, int min_decimals) {
  std::string text;
  append_decimal(text, value, scale, min_decimals);
  return text;
}

Interval intersection(const Interval& a, const Interval& b) {
  return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

Interval hull(const Interval& a, const Interval& b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

std::string to_string(const Interval& interval, int scale) {
  const std::string low = decimal_string(interval.low, scale);
  return interval.low == interval.high ? low : low + ".." + decimal_string(interval.high, scale);
}

}  // namespace judge::input
