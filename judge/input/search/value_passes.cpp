#include <iterator>
#include <map>
#include <memory>
#include <utility>

#include "input/search/shrink_passes.hpp"

namespace judge::input::search {
namespace {

using Rewrite = std::function<Integer(const Node&)>;

Edit rewriting(Edit::Key key, const Places& family, Rewrite rewrite) {
  return {key, [&family, rewrite = std::move(rewrite)](const Nodes& nodes) {
            for (const Place place : family) nodes[place]->value = rewrite(*nodes[place]);
          }};
}

Places unsettled(const IndexedTree& best, const Places& places) {
  Places found;
  std::copy_if(places.begin(), places.end(), std::back_inserter(found),
               [&](Place place) { return !best.nodes[place]->settled(); });
  return found;
}

Integer distance_of(const Node& node) { return abs(node.value - node.simplest); }

/// The value at that distance from the node's simplest, on the side where it is now.
Integer at_distance(const Node& node, const Integer& distance) {
  return node.value < node.simplest ? node.simplest - distance : node.simplest + distance;
}

/// The powers of two up to `limit`, largest first.
std::vector<Integer> steps_up_to(const Integer& limit) {
  std::vector<Integer> steps;
  for (Integer step = 1; step <= limit; step = step * 2) steps.push_back(step);
  return {steps.rbegin(), steps.rend()};
}

/// Simpler values, boldest first. Those of a bisection stay the same after a success, so that none runs
/// twice.
std::vector<Integer> simpler_values(const Node& node) {
  constexpr int nearest_tried = 10;
  const Integer distance = distance_of(node);
  std::vector<Integer> values;
  for (int near = 0; near < nearest_tried && near < distance; ++near)
    values.push_back(at_distance(node, near));
  if (node.value < 0) values.push_back(-node.value);
  const int scale = node.is(Rule::Kind::number) ? node.rule->field->scale : 0;
  for (int dropped = scale; dropped > 0; --dropped)
    values.push_back(node.value - node.value % Integer::power_of_ten(dropped));
  for (const Integer& step : steps_up_to(distance)) {
    if (distance / step % 2 == 1) values.push_back(at_distance(node, distance - distance % step - 1));
    values.push_back(
        at_distance(node, distance - step));  // Keeps the low bits: failures often follow a residue.
  }
  for (int step = 2; step <= 4 && step < distance; ++step)
    values.push_back(at_distance(node, distance - step));
  return values;
}

/// Keeps order and signs, with the smallest magnitudes that start at `start`.
void rank_values(const Nodes& nodes, const Places& family, int start) {
  std::map<Integer, Integer> ranks;
  for (const Place place : family) ranks.emplace(abs(nodes[place]->value), 0);
  Integer rank = ranks.begin()->first == 0 ? 0 : start;
  for (auto& entry : ranks) entry.second = std::exchange(rank, rank + 1);
  for (const Place place : family) {
    Integer& value = nodes[place]->value;
    value = value < 0 ? -ranks[-value] : ranks[value];
  }
}

void label_by_first_use(const Nodes& nodes, const Places& family) {
  std::map<Integer, std::size_t> labels;
  for (const Place place : family) {
    Node& node = *nodes[place];
    node.value = node.simplest + labels.emplace(node.value, labels.size()).first->second;
  }
}

void add_equal_values(Edits& edits, const IndexedTree& best, std::size_t number, std::size_t breadth) {
  const Places& family = best.families[number];
  std::map<Integer, Places> by_value;
  for (const Place place : family) {
    const Node& node = *best.nodes[place];
    if (!node.settled() && (by_value.size() < breadth || by_value.contains(node.value)))
      by_value[node.value].push_back(place);
  }
  std::size_t position = 0;
  for (const auto& entry : by_value) {
    ++position;
    if (entry.second.size() < 2) continue;
    const Integer old = entry.first;
    for (const Integer& value : simpler_values(*best.nodes[entry.second[0]])) {
      edits.push_back(rewriting({number, 2, position}, family,
                                [=](const Node& node) { return node.value == old ? value : node.value; }));
    }
  }
}

}  // namespace

Edits settle_slices(const IndexedTree& best, std::size_t breadth) {
  Edits edits;
  for (std::size_t number = 0; number < best.families.size(); ++number) {
    const Places& family = best.families[number];
    for (const int start : {0, 1}) {
      edits.push_back(
          {{number, 0, 0}, [&family, start](const Nodes& nodes) { rank_values(nodes, family, start); }});
    }
    const auto places = std::make_shared<Places>(unsettled(best, family));
    for_each_slice(places->size(), breadth, [&](Slice slice, std::size_t level, std::size_t position) {
      edits.push_back({{number, level, position}, [places, slice](const Nodes& nodes) {
                         for (std::size_t i = slice.begin; i < slice.end; ++i) nodes[(*places)[i]]->value = 0;
                       }});
    });
  }
  return edits;
}

Edits lower_families(const IndexedTree& best, std::size_t breadth) {
  Edits edits;
  for (std::size_t number = 0; number < best.families.size(); ++number) {
    const Places& family = best.families[number];
    edits.push_back({{number, 0, 0}, [&family](const Nodes& nodes) { label_by_first_use(nodes, family); }});
    Integer common;
    Integer farthest;
    for (const Place place : family) {
      common = gcd(common, best.nodes[place]->value);
      farthest = std::max(farthest, distance_of(*best.nodes[place]));
    }
    for (const Integer& divisor : {common, Integer(1024), Integer(10), Integer(2)}) {
      if (divisor > 1)
        edits.push_back(
            rewriting({number, 0, 1}, family, [=](const Node& node) { return node.value / divisor; }));
    }
    for (const Integer& step : steps_up_to(farthest)) {
      const auto nearer = [=](const Node& node) {
        return distance_of(node) < step ? node.value : at_distance(node, distance_of(node) - step);
      };
      edits.push_back(rewriting({number, 1, ~step.bit_width()}, family, nearer));
    }
    add_equal_values(edits, best, number, breadth);
  }
  return edits;
}

Edits lower_each(const IndexedTree& best, std::size_t breadth) {
  Edits edits;
  Places places = unsettled(best, best.values);
  places.resize(std::min(places.size(), breadth));
  for (const Place place : places) {
    for (const Integer& value : simpler_values(*best.nodes[place])) {
      edits.push_back({{place, 0, 0}, [=](const Nodes& nodes) { nodes[place]->value = value; }});
    }
  }
  return edits;
}

Edits lower_in_pairs(const IndexedTree& best, std::size_t breadth) {
  constexpr std::size_t partners = 3;
  Edits edits;
  Places numbers;
  std::copy_if(best.values.begin(), best.values.end(), std::back_inserter(numbers),
               [&](Place place) { return best.nodes[place]->is(Rule::Kind::number); });
  numbers.resize(std::min(numbers.size(), breadth));
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Node& node = *best.nodes[numbers[i]];
    for (std::size_t j = i + 1; j < numbers.size() && j <= i + partners; ++j) {
      for (const Integer& step : steps_up_to(distance_of(node))) {
        const Integer amount = node.value < node.simplest ? -step : step;
        // The partner makes up for it, which keeps their sum, or goes along, which keeps their difference.
        for (const Integer& change : {amount, -amount}) {
          edits.push_back({{i, j, ~step.bit_width()},
                           [amount, change, first = numbers[i], second = numbers[j]](const Nodes& nodes) {
                             nodes[first]->value -= amount;
                             nodes[second]->value += change;
                           }});
        }
      }
    }
  }
  return edits;
}

Edits reorder(const IndexedTree& best, std::size_t breadth) {
  const auto in_order = [](const Node& a, const Node& b) { return std::is_lt(compare_simplicity(a, b)); };
  Edits edits;
  for (Place place = 0; place < best.nodes.size() && edits.size() < breadth; ++place) {
    const Node& node = *best.nodes[place];
    if (node.is(Rule::Kind::list) && !std::is_sorted(node.parts.begin(), node.parts.end(), in_order)) {
      edits.push_back({{place, 0, 0}, [=](const Nodes& nodes) {
                         std::stable_sort(nodes[place]->parts.begin(), nodes[place]->parts.end(), in_order);
                       }});
    }
    for (std::size_t i = 1; i < node.parts.size() && edits.size() < breadth; ++i) {
      const Rule& before = *node.parts[i - 1].rule;
      const Rule& after = *node.parts[i].rule;
      const bool alike = &before == &after || (before.kind == after.kind && before.field != nullptr &&
                                               before.field == after.field && before.piece == nullptr);
      if (!alike || !in_order(node.parts[i], node.parts[i - 1])) continue;
      edits.push_back({{place, 1, i}, [=](const Nodes& nodes) {
                         std::swap(nodes[place]->parts[i - 1], nodes[place]->parts[i]);
                       }});
    }
  }
  return edits;
}

}  // namespace judge::input::search
