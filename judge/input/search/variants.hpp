#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "input/draw/random.hpp"
#include "input/model/syntax.hpp"
#include "input/size.hpp"

namespace judge::input::search {

/// Narrower forms of a description, from which the generator draws what it otherwise seldom does.
struct Variants {
  explicit Variants(const Syntax& syntax);

  const Syntax& pick(Size size, Size number_size, Random& random) const;

  Syntax written;
  Syntax sized;  ///< A number that bounds others, like n in `u v: 1..n`, counts as a shape number.
  std::vector<Syntax> lowest;   ///< Each has one count or length near its lowest, whatever the size.
  std::vector<Syntax> highest;  ///< Each has one at its highest.

  std::size_t most_subtests = 0;  ///< If it is not 0, the next two are there.
  std::optional<Syntax> one_subtest;
  std::optional<Syntax> batch;
  std::size_t batch_size = 0;
};

}  // namespace judge::input::search
