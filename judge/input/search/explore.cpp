#include <memory>
#include <utility>

#include "input/draw/random.hpp"
#include "input/read/reader.hpp"
#include "input/search/cut.hpp"
#include "input/search/enumerate.hpp"
#include "input/search/shrink_passes.hpp"
#include "input/search/tree.hpp"

namespace judge::input::search {
namespace {

constexpr std::size_t enumerated_tries = 300;
constexpr std::size_t enumeration_patience = 100'000;
constexpr std::size_t most_random_tries = 4000;
constexpr std::size_t tries_per_node = 200;      ///< A tiny input has few lighter ones.
constexpr std::size_t nodes_in_all = 1'000'000;  ///< A large one takes long to copy.

void replace_with(Node& root, const Syntax& syntax, const std::string& text) {
  const auto values = read(syntax, text, Layout::strict);
  if (std::holds_alternative<Values>(values)) root = tree_of(syntax, *root.rule, std::get<Values>(values));
}

void change_at_random(const IndexedTree& best, const Nodes& nodes, Random& random) {
  const Places& family = best.families.empty() ? best.values : random.pick(best.families);
  const std::size_t changes = 1 + random.below(random.one_in(2) ? 2 : family.size());
  for (std::size_t done = 0; done < changes; ++done) {
    Integer& value = nodes[random.pick(family)]->value;
    const Place other = random.pick(family);
    if (random.one_in(5)) {
      value += random.one_in(2) ? 1 : -1;
    } else if (random.one_in(4)) {
      std::swap(value, nodes[other]->value);
    } else {
      value = best.nodes[other]->value;
    }
  }
}

void cut_at_random(const Axis& axis, const Nodes& nodes, Random& random) {
  const std::size_t first = random.below(axis.units);
  const std::size_t width = random.one_in(2) ? 1 : 1 + random.below(1 + axis.units / 3);
  const std::size_t another = random.one_in(2) ? first : random.below(axis.units);
  const auto deletes = [=](std::size_t unit) { return unit - first < width || unit == another; };
  apply_cut({.deletes = deletes, .pointers = static_cast<Cut::Pointers>(random.below(3))}, axis, nodes);
}

/// Changes some values, then cuts along one axis or more. The last axis goes first, which leaves the rest
/// valid.
void vary(const IndexedTree& best, const Nodes& nodes, Random random) {
  change_at_random(best, nodes, random);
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
    if (node.is(Rule::Kind::number) && !node.rule->is_shape) style.number_pool.push_back(node.value);
    if (node.is(Rule::Kind::character) && style.character_pool.find(node.character()) == std::string::npos) {
      style.character_pool += node.character();
    }
  }
  return style;
}

void generate_into(Node& root, const Description& description, const Style& pools, std::size_t longest,
                   Random random) {
  const Size size{1 + random.below(longest + 1)};
  const Style style = random.one_in(2) ? pools : Style{};
  try {
    replace_with(root, description.syntax(), description.generate(random.next(), size, style));
  } catch (const Error&) {
    return;  // The tree is still the best one, and so no candidate.
  }
}

}  // namespace

Edits explore(const IndexedTree& best, const Description& description) {
  Edits edits;
  if (best.axes.empty()) return edits;
  Enumerator enumerator(description, enumeration_patience);
  const Integer weight = weight_of(best.root);
  while (edits.size() < enumerated_tries) {
    std::optional<Enumerated> input = enumerator.next();
    if (!input || input->weight >= weight) break;
    edits.push_back({{}, [&description, text = std::move(input->text)](const Nodes& nodes) {
                       replace_with(*nodes[0], description.syntax(), text);
                     }});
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
      edits.push_back({{}, [=, &description](const Nodes& nodes) {
                         generate_into(*nodes[0], description, *pools, longest, Random(seed));
                       }});
    }
  }
  return edits;
}

}  // namespace judge::input::search
