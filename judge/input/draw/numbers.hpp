#pragma once

#include <cstddef>
#include <optional>

#include "input/draw/drawing.hpp"
#include "input/traits/admit.hpp"

namespace judge::input {

Integer log_uniform(Random& random, const Interval& range);
Integer near_bound(Random& random, const Interval& range);
Integer near_power(Random& random, const Interval& range);  ///< Of 2 or 10.

/// How many values nearest to zero a field has to choose from under Style::number_size.
Integer values_at_size(const Field& field, Size size);

/// The `count` values nearest to `centre` within the range, or all of it.
Interval window_around(const Interval& range, const Integer& centre, const Integer& count);

/// By the field's modes, heeding no guard. The domain is not empty.
Integer draw_number(Drawing& drawing, const Modes& modes, const Domain& domain);

/// What the field's name may be now, overrides included. False at a dead end.
bool evaluate_domain(Drawing& drawing, const Field& field, std::size_t name, Domain& domain);

/// A value that has the field's traits such as `prime`, in place of one that was drawn without them.
std::optional<Integer> admit(Drawing& drawing, const Field& field, const Domain& domain, const Integer& drawn,
                             const ValueTest& fits);
/// A value (for text, a length) for a single name that no guard refutes. May narrow the domain.
std::optional<Integer> draw_guarded(Drawing& drawing, const Field& field, std::size_t name, Domain& domain);

/// About how many bytes a number takes.
std::int64_t printed_width(const Field& field, const Integer& number);

}  // namespace judge::input
