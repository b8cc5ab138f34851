#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "input/draw/random.hpp"
#include "input/model/syntax.hpp"
#include "input/size.hpp"
#include "input/style.hpp"

namespace judge::input {

/// The modes of one field, block or line of alternatives. By default, all are uniform.
struct Modes {
  NumberMode numbers = NumberMode::uniform;
  OrderMode order = OrderMode::as_drawn;
  TextMode text = TextMode::whole_class;
  PairMode pairs = PairMode::independent;
  MixMode mix = MixMode::even;
  TreeMode tree = TreeMode::uniform;
  GraphMode graph = GraphMode::uniform;
  bool shuffle_graph = true;
  /// Decides what stays the same throughout an input: the pool, the window, the few characters.
  std::uint64_t seed = 0;
  Integer most_values;  ///< Unless it is 0, numbers are among this many nearest to zero.
};

/// The modes that one input keeps from start to end.
struct Swarm {
  Swarm(const Syntax& syntax, Size size, const Style& style, Random& random);

  std::vector<Modes> fields;
  std::vector<Modes> blocks;
  std::vector<Modes> choices;
};

/// The field before, if the two are like `l: 1..n, r: l..n`.
const Field* left_end_for(const Syntax& syntax, const Field& right);

/// How far through a block or an array the next value is.
struct Progress {
  std::size_t done = 0;
  std::size_t count = 1;
};

/// One of `count` alternatives or options.
std::size_t pick_mixed(Random& random, const Modes& modes, std::size_t count, Progress progress);

}  // namespace judge::input
