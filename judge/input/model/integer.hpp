#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace judge::input {

/// An exact integer in one machine word: the value itself if it fits 63 bits, else a shared pointer to it.
class Integer {
 public:
  Integer() = default;
  template <std::integral Builtin>
  Integer(Builtin value) {  // Implicit, so that arithmetic reads as usual.
    std::int64_t doubled = 0;
    if (!__builtin_mul_overflow(+value, 2, &doubled)) {
      word_ = doubled;
    } else {
      word_ = box(value > 0, static_cast<std::uint64_t>(value));
    }
  }
  Integer(const Integer& other) : word_(other.word_) {
    if (!is_small()) retain();
  }
  Integer(Integer&& other) noexcept : word_(std::exchange(other.word_, 0)) {}
  Integer& operator=(Integer other) noexcept {
    std::swap(word_, other.word_);
    return *this;
  }
  ~Integer() {
    if (!is_small()) release();
  }

  /// `digits` holds decimal digits only.
  static Integer from_digits(std::string_view digits);
  static Integer power_of_ten(std::size_t exponent);

  bool is_small() const { return (word_ & 1) == 0; }
  std::int64_t small() const { return word_ >> 1; }  ///< Only if is_small().
  /// The value, or the nearest that fits 63 bits.
  std::int64_t clamped() const;
  std::size_t bit_width() const;  ///< Of the absolute value.
  std::uint64_t hash() const { return is_small() ? static_cast<std::uint64_t>(word_) : big_hash(); }
  void append_to(std::string& text) const;

  friend Integer operator+(const Integer& a, const Integer& b) {
    return both_small(a, b) ? Integer(a.small() + b.small()) : big_operation('+', a, b);
  }
  friend Integer operator-(const Integer& a, const Integer& b) {
    return both_small(a, b) ? Integer(a.small() - b.small()) : big_operation('-', a, b);
  }
  friend Integer operator*(const Integer& a, const Integer& b) {
    std::int64_t product = 0;
    const bool fits = both_small(a, b) && !__builtin_mul_overflow(a.small(), b.small(), &product);
    return fits ? Integer(product) : big_operation('*', a, b);
  }
  /// Rounds down. The divisor is not zero.
  friend Integer operator/(const Integer& a, const Integer& b) {
    if (!both_small(a, b)) return big_operation('/', a, b);
    const bool inexact_negative = a.small() % b.small() != 0 && (a.small() < 0) != (b.small() < 0);
    return a.small() / b.small() - (inexact_negative ? 1 : 0);
  }
  friend Integer operator%(const Integer& a, const Integer& b) { return a - a / b * b; }
  Integer operator-() const { return Integer() - *this; }
  Integer& operator+=(const Integer& other) { return *this = *this + other; }
  Integer& operator-=(const Integer& other) { return *this = *this - other; }

  friend bool operator==(const Integer& a, const Integer& b) {
    return a.word_ == b.word_ || (!a.is_small() && !b.is_small() && big_compare(a, b) == 0);
  }
  friend std::strong_ordering operator<=>(const Integer& a, const Integer& b) {
    return both_small(a, b) ? a.word_ <=> b.word_ : big_compare(a, b) <=> 0;
  }

 private:
  struct Big;

  static bool both_small(const Integer& a, const Integer& b) { return ((a.word_ | b.word_) & 1) == 0; }
  static std::int64_t box(bool positive, std::uint64_t bits);
  static Integer big_operation(char operation, const Integer& a, const Integer& b);
  static int big_compare(const Integer& a, const Integer& b);
  std::uint64_t big_hash() const;
  void retain() const;
  void release() const;

  std::int64_t word_ = 0;  ///< Twice the value, or the address of a Big plus one.
};

Integer abs(const Integer& value);
Integer gcd(Integer a, Integer b);
Integer power(Integer base, std::uint64_t exponent);
Integer divide_rounding_up(const Integer& dividend, const Integer& divisor);
std::string to_string(const Integer& value);

// A real is held as an integer and a scale: 250 at scale 2 is 2.50.

enum class Round { down, up };
Integer rescale(const Integer& value, int from, int to, Round round = Round::down);
/// Appends the real with as few decimals as possible, but at least `min_decimals`.
void append_decimal(std::string& text, const Integer& value, int scale, int min_decimals);
std::string decimal_string(const Integer& value, int scale, int min_decimals = 0);

/// The integers from `low` to `high`, both included.
struct Interval {
  Integer low;
  Integer high;

  bool empty() const { return low > high; }
  bool contains(const Integer& value) const { return low <= value && value <= high; }
  Integer count() const { return empty() ? Integer() : high - low + 1; }
  Integer nearest(const Integer& value) const { return value < low ? low : value > high ? high : value; }
  bool operator==(const Interval&) const = default;
};

Interval intersection(const Interval& a, const Interval& b);
/// The smallest interval that holds both.
Interval hull(const Interval& a, const Interval& b);
/// "1..5", or "3" for a single value.
std::string to_string(const Interval& interval, int scale = 0);

}  // namespace judge::input
