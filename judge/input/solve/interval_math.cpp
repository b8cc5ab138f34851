#include "input/solve/interval_math.hpp"

#include <algorithm>

#include "input/model/limits.hpp"

namespace judge::input {
namespace {

Interval around(const Integer& a, const Integer& b, const Integer& c, const Integer& d) {
  return {std::min(std::min(a, b), std::min(c, d)), std::max(std::max(a, b), std::max(c, d))};
}

std::size_t widest(const Interval& interval) {
  return std::max(interval.low.bit_width(), interval.high.bit_width());
}

Estimate product(const Interval& a, const Interval& b) {
  if (widest(a) + widest(b) > limits::intermediate_bits) return std::nullopt;
  return around(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high);
}

/// A zero divisor makes the input invalid, so it need not be covered.
Estimate without_zero(const Interval& divisor) {
  const Interval rest{divisor.low == 0 ? Integer(1) : divisor.low,
                      divisor.high == 0 ? Integer(-1) : divisor.high};
  return rest.empty() || rest.contains(0) ? Estimate() : rest;
}

Estimate quotient(const Interval& a, const Interval& divisor) {
  const Estimate b = without_zero(divisor);
  if (!b) return std::nullopt;
  return around(a.low / b->low, a.low / b->high, a.high / b->low, a.high / b->high);
}

Estimate modulus(const Interval& a, const Interval& divisor) {
  const Estimate b = without_zero(divisor);
  if (!b) return std::nullopt;
  if (b->low == b->high && a.low / b->low == a.high / b->low)
    return Interval{a.low % b->low, a.high % b->low};
  if (a.low >= 0 && a.high < b->low) return a;
  return b->low > 0 ? Interval{0, b->high - 1} : Interval{b->low + 1, 0};
}

Estimate powers(const Interval& base, const Interval& exponent) {
  if (exponent.high < 0 ||
      exponent.high * std::max<std::size_t>(widest(base), 1) > limits::intermediate_bits) {
    return std::nullopt;
  }
  const std::uint64_t least = std::clamp(exponent.low, Integer(), exponent.high).small();
  const std::uint64_t most = exponent.high.small();
  if (base.low >= 0) {
    return around(power(base.low, least), power(base.low, most), power(base.high, least),
                  power(base.high, most));
  }
  const Interval size = absolute(base);
  if (least != most) return Interval{-power(size.high, most), power(size.high, most)};
  const Interval& ends = most % 2 == 0 ? size : base;
  return Interval{power(ends.low, most), power(ends.high, most)};
}

Interval verdict(bool surely, bool possibly) { return {surely, possibly}; }

}  // namespace

Estimate combine(Op op, const Estimate& left, const Estimate& right) {
  if (!left || !right) return std::nullopt;
  switch (op) {
    case Op::add:
      return Interval{left->low + right->low, left->high + right->high};
    case Op::subtract:
      return Interval{left->low - right->high, left->high - right->low};
    case Op::multiply:
      return product(*left, *right);
    case Op::divide:
      return quotient(*left, *right);
    case Op::remainder:
      return modulus(*left, *right);
    default:
      return powers(*left, *right);
  }
}

Interval absolute(const Interval& interval) {
  return {abs(interval.nearest(0)), std::max(abs(interval.low), abs(interval.high))};
}

Interval relate(const Estimate& left, Relation relation, const Estimate& right) {
  if (!left || !right) return {0, 1};
  const bool same = left->low == right->high && left->high == right->low;
  const bool overlap = left->low <= right->high && right->low <= left->high;
  switch (relation) {
    case Relation::less:
      return verdict(left->high < right->low, left->low < right->high);
    case Relation::at_most:
      return verdict(left->high <= right->low, left->low <= right->high);
    case Relation::equal:
      return verdict(same, overlap);
    case Relation::unequal:
      return verdict(!overlap, !same);
    case Relation::at_least:
      return relate(right, Relation::at_most, left);
    default:
      return relate(right, Relation::less, left);
  }
}

}  // namespace judge::input
