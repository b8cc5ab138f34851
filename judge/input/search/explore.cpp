#include <memory>
#include <utility>

#include "input/draw/random.hpp"
#include "input/search/enumerate.hpp"
#include "input/search/random_edits.hpp"
#include "input/search/shrink_passes.hpp"

namespace judge::input::search {
namespace {

constexpr std::size_t enumerated_tries = 300;
constexpr std::size_t enumeration_patience = 100'000;
constexpr std::size_t most_random_tries = 4000;
constexpr std::size_t tries_per_node = 200;      ///< A tiny input has few lighter ones.
constexpr std::size_t nodes_in_all = 1'000'000;  ///< A large one takes long to copy.

/// Changes some values, then cuts along one axis or more. The last axis goes first, which leaves the rest
/// valid.
void vary(const IndexedTree& best, const Nodes& nodes, Random random) {
  mix_values(best, nodes, random);
  const std::size_t chosen = random.below(best.axes.size());
  for (std::size_t number = best.axes.size(); number-- > 0;) {
    if (number == chosen || random.one_in(2 * best.axes.size()))
      cut_at_random(best.axes[number], nodes, random);
  }
}

Style style_of(const IndexedTree& best) {
  Style style;
  for (const Place place : best.values) {
    const Node& node = *best.nodes[place];
    if (node.is(Rule::Kind::number) && !node.rule->is_shape &&
        style.number_pool.size() < nodes_of_a_large_input)
      style.number_pool.push_back(node.value);
    if (node.is(Rule::Kind::character) && style.character_pool.find(node.character()) == std::string::npos) {
      style.character_pool += node.character();
    }
  }
  return style;
}

Edit generating(const Description& description, std::shared_ptr<const Style> pools, std::uint64_t most_steps,
                std::uint64_t seed) {
  return {.replacement = [&description, pools = std::move(pools), most_steps, seed] {
    Random random(seed);
    const Size size{1 + random.below(most_steps + 1)};
    const Style style = random.one_in(2) ? *pools : Style{};
    try {
      return description.generate(random.next(), size, style);
    } catch (const Error&) {
      return std::string();
    }
  }};
}

}  // namespace

Edits start_afresh(const IndexedTree& best, const Description& description) {
  constexpr std::uint64_t tries_at_each_size = 40;
  Edits edits;
  if (best.nodes.size() < nodes_of_a_large_input) return edits;
  const auto pools = std::make_shared<Style>(style_of(best));
  for (const std::uint64_t steps : {2, 4, 8, 16, 40}) {
    for (std::uint64_t tries = 0; tries < tries_at_each_size; ++tries)
      edits.push_back(generating(description, pools, steps, edits.size()));
  }
  return edits;
}

Edits explore(const IndexedTree& best, const Description& description) {
  Edits edits;
  if (best.axes.empty()) return edits;
  Enumerator enumerator(description, enumeration_patience);
  const Integer weight = weight_of(best.root);
  while (edits.size() < enumerated_tries) {
    std::optional<Enumerated> input = enumerator.next();
    if (!input || input->weight >= weight) break;
    edits.push_back({.replacement = [text = std::move(input->text)] { return text; }});
  }
  if (edits.empty() && enumerator.finished_weight() + 1 >= weight) return edits;  // Nothing is lighter.

  const auto pools = std::make_shared<Style>(style_of(best));
  std::size_t longest = 0;
  for (const Axis& axis : best.axes) longest = std::max(longest, std::min(axis.units, best.nodes.size()));
  const std::size_t tries =
      std::min({most_random_tries, tries_per_node * best.nodes.size(), nodes_in_all / best.cost});
  for (std::size_t seed = 0; seed < tries; ++seed) {
    if (seed % 3 != 2 && !best.values.empty()) {
      edits.push_back({{}, [&best, seed](const Nodes& nodes) { vary(best, nodes, Random(seed)); }});
    } else {
      edits.push_back(generating(description, pools, longest, seed));
    }
  }
  return edits;
}

}  // namespace judge::input::search
