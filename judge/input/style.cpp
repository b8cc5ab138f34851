#include "input/style.hpp"

namespace judge::input {

Style Style::uniform() {
  return {.numbers = NumberMode::uniform,
          .order = OrderMode::as_drawn,
          .text = TextMode::whole_class,
          .pairs = PairMode::independent,
          .mix = MixMode::even,
          .tree = TreeMode::uniform,
          .graph = GraphMode::uniform,
          .shuffle_graphs = true};
}

}  // namespace judge::input
