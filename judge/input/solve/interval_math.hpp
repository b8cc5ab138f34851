#pragma once

#include "input/solve/estimate.hpp"

namespace judge::input {

/// For the operators from Op::add to Op::power.
Estimate combine(Op op, const Estimate& left, const Estimate& right);
Interval absolute(const Interval& interval);
/// 1 if the relation surely holds, 0 if it surely does not, else 0..1.
Interval relate(const Estimate& left, Relation relation, const Estimate& right);

}  // namespace judge::input
