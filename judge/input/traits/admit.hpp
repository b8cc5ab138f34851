#pragma once

#include <functional>
#include <optional>

#include "input/traits/trait.hpp"

namespace judge::input {

// Traits such as `prime` and `in`, which are about each value on its own.

/// The first of the field's that the value lacks; null if it has them all.
const WrittenTrait* lacked_trait(const Field& field, const Values& values, const Element& value);

using ValueTest = std::function<bool(const Element&)>;

/// The value nearest to `start` that has them all and `fits`. It looks at `reach` values on either side, and
/// numbers stay within `span`.
std::optional<Element> nearest_admitted(const Field& field, const Values& values, Element start,
                                        const Interval& span, const ValueTest& fits, int reach = 1000);
/// Likewise, but for `in` from a random member, and from other random places if there is none nearby.
std::optional<Element> random_admitted(const Field& field, const Values& values, Element start,
                                       const Interval& span, const ValueTest& fits, Random& random);

}  // namespace judge::input
