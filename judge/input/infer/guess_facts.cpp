#include <algorithm>

#include "input/infer/facts.hpp"

namespace judge::input::infer {

Facts guess_facts(const Shape& shape, const Observations& seen) {
  Facts facts;
  const auto guess_trait = [&](int id, std::string trait) {
    facts.push_back({Fact::Kind::trait, id, call("", {}), std::move(trait)});
  };
  for (int id = 0; id < std::ssize(shape.variables); ++id) {
    const Seen& values = seen.variables[id];
    const Variable& variable = shape.variables[id];
    if (variable.is_text || !variable.is_array() || values.most_on_line < 3 ||
        values.lowest == values.highest)
      continue;
    const bool is_parents = variable.count && variable.count->is("-") && !values.never_above.empty();
    if (!values.never_above.empty()) guess_trait(id, is_parents ? "tree" : "permutation");
    if (values.values > 5 && !is_parents) guess_trait(id, "sorted");
  }
  for (int block = 0; block < std::ssize(shape.steps); ++block) {
    const int id = endpoints_in(shape, block);
    if (id == none || seen.variables[id].never_above.empty() || seen.variables[id].values < 2) continue;
    const bool is_one_less = shape.steps[block].count && shape.steps[block].count->is("-");
    if (is_one_less || seen.variables[id].values > 3)
      facts.push_back({.kind = Fact::Kind::graph, .variable = id, .text = is_one_less ? "tree" : "simple"});
  }
  for (int id = 1; id < std::ssize(shape.variables); ++id) {
    const Seen& values = seen.variables[id];
    const bool is_pair = shape.step_of(id) == shape.step_of(id - 1) &&
                         shape.block_of(shape.step_of(id)) != none && !shape.variables[id].count;
    const auto is_tree = [&](const Fact& fact) { return fact.variable == id - 1 && fact.text == "tree"; };
    if (is_pair && values.values > 2 &&
        std::count(values.never_above.begin(), values.never_above.end(), id - 1) == 0 &&
        !shape.variables[id].is_text && !shape.variables[id - 1].is_text &&
        std::none_of(facts.begin(), facts.end(), is_tree) && !seen.variables[id - 1].never_above.empty()) {
      facts.push_back({Fact::Kind::lower, id, variable_term(id - 1)});
    }
  }
  return facts;
}

}  // namespace judge::input::infer
