#include <algorithm>
#include <numeric>
#include <utility>

#include "input/search/cut.hpp"
#include "input/search/shrink_passes.hpp"
#include "input/search/substitutes.hpp"

namespace judge::input::search {
namespace {

/// Passes that try every pair of units do so only on axes up to this long.
constexpr std::size_t most_paired_units = 24;
constexpr std::size_t most_units_for_long_shots = 10'000;

Edit cutting(Edit::Key key, const Axis& axis, Cut cut) {
  return {key, [axis, cut = std::move(cut)](const Nodes& nodes) { apply_cut(cut, axis, nodes); }};
}

auto within(Slice slice) {
  return [slice](std::size_t unit) { return slice.begin <= unit && unit < slice.end; };
}

void cut_unused_units(const Axis& axis, const Nodes& nodes) {
  std::vector<bool> used(axis.units);
  for_each_node(*nodes[axis.scope], [&](const Node& node) {
    if (const auto unit = unit_pointed_at(node, nodes[axis.anchor]->rule->variable, axis.units))
      used[*unit] = true;
  });
  apply_cut({.deletes = [&](std::size_t unit) { return !used[unit]; }}, axis, nodes);
}

std::vector<Slice> short_slices(const Axis& axis, std::size_t widest) {
  std::vector<Slice> slices;
  for (std::size_t width = std::min(widest, axis.units); width > 0 && axis.units <= most_paired_units;
       --width) {
    for (std::size_t begin = 0; begin + width <= axis.units; ++begin)
      slices.push_back({begin, begin + width});
  }
  return slices;
}

void add_cuts_along(Edits& edits, std::size_t number, const Axis& axis) {
  for (const Slice slice : short_slices(axis, axis.units))
    edits.push_back(cutting({number, 0, 0}, axis, {within(slice)}));
  const std::vector<Slice> slices = short_slices(axis, 2);
  for (const Slice first : slices) {
    for (const Slice second : slices) {
      if (first.end >= second.begin) continue;
      const auto either = [=](std::size_t unit) { return within(first)(unit) || within(second)(unit); };
      edits.push_back(cutting({number, 1, 0}, axis, {either}));
    }
  }
}

void add_cuts_across(Edits& edits, Edit::Key key, const Axis& earlier, const Axis& later) {
  for (const Slice first : short_slices(earlier, 1)) {
    for (const Slice second : short_slices(later, 1)) {
      edits.push_back({key, [=](const Nodes& nodes) {
                         apply_cut({within(second)}, later, nodes);
                         apply_cut({within(first)}, earlier, nodes);
                       }});
    }
  }
}

}  // namespace

Edits cut_most(const IndexedTree& best, std::size_t breadth) {
  Edits edits;
  if (best.nodes.size() < nodes_of_a_large_input || best.axes.empty()) return edits;
  std::vector<std::size_t> longest(best.axes.size());
  std::iota(longest.begin(), longest.end(), 0);
  // The first axis stays among them: it may count a few sub-tests that hold everything.
  std::stable_sort(longest.begin() + 1, longest.end(),
                   [&](std::size_t a, std::size_t b) { return best.axes[a].units > best.axes[b].units; });
  longest.resize(std::min(longest.size(), breadth));
  std::sort(longest.begin(), longest.end());

  for (const std::size_t kept : {4, 32, 256}) {
    const auto keep_the_start = [&best, kept](const Nodes& nodes) {
      for (auto axis = best.axes.rbegin(); axis != best.axes.rend(); ++axis) {
        if (axis->units > kept) apply_cut({within({kept, axis->units})}, *axis, nodes);
      }
    };
    edits.push_back({{0, kept, 0}, keep_the_start});
  }
  // An eighth is left if possible, else a half. Each axis has its turn before any is cut more finely.
  for (const std::size_t parts : {8, 2}) {
    for (const std::size_t number : longest) {
      const Axis& axis = best.axes[number];
      const std::size_t kept = axis.units / parts;
      if (kept == 0) continue;
      const Edit::Key key{~parts, number, 0};
      edits.push_back(cutting(key, axis, {within({kept, axis.units})}));
      edits.push_back(cutting(key, axis, {within({0, axis.units - kept})}));
    }
  }
  return edits;
}

Edits cut_slices(const IndexedTree& best, std::size_t breadth) {
  Edits edits;
  for (std::size_t number = 0; number < std::min(best.axes.size(), breadth); ++number) {
    const Axis& axis = best.axes[number];
    // On a long axis in full use, a candidate takes long to make, and long shots are not worth it.
    const bool long_shots = axis.units <= most_units_for_long_shots || axis.units > best.nodes.size();
    if (axis.has_pointers && long_shots)
      edits.push_back({{number, 0, 0}, [axis](const Nodes& nodes) { cut_unused_units(axis, nodes); }});
    for (std::size_t kept = 0; long_shots && kept < std::min({axis.units, breadth, most_paired_units});
         ++kept) {
      edits.push_back(
          cutting({number, 0, kept + 1}, axis, {[kept](std::size_t unit) { return unit != kept; }}));
    }
    for_each_slice(axis.units, breadth, [&](Slice slice, std::size_t level, std::size_t position) {
      for (const Cut::Pointers pointers : {Cut::Pointers::follow, Cut::Pointers::drop, Cut::Pointers::stay}) {
        edits.push_back(cutting({number, level, position}, axis, {within(slice), pointers}));
        if (!axis.has_pointers || (!long_shots && breadth <= 8)) break;
      }
    });
  }
  return edits;
}

Edits merge_units(const IndexedTree& best, std::size_t breadth) {
  Edits edits;
  for (std::size_t number = 0; number < std::min(best.axes.size(), breadth); ++number) {
    const Axis& axis = best.axes[number];
    for (const std::size_t period : {2, 3}) {
      const auto spaced = [period](std::size_t unit) { return unit % period == 1; };
      edits.push_back(cutting({number, 0, 0}, axis, {.deletes = spaced, .merges = true}));
    }
    for_each_slice(axis.units, breadth, [&](Slice slice, std::size_t level, std::size_t position) {
      edits.push_back(cutting({number, level, position}, axis, {.deletes = within(slice), .merges = true}));
    });
    for (const Slice unit : short_slices(axis, 1)) {
      for (std::size_t substitute = 0; substitute < axis.units; ++substitute) {
        if (substitute != unit.begin)
          edits.push_back(cutting({number + 1, 0, 0}, axis,
                                  {.deletes = within(unit), .merges = true, .substitute = substitute}));
      }
    }
  }
  return edits;
}

Edits cut_twice(const IndexedTree& best, std::size_t breadth) {
  Edits edits;
  const std::size_t axes = std::min(best.axes.size(), breadth);
  for (std::size_t number = 0; number < axes; ++number) {
    add_cuts_along(edits, number, best.axes[number]);
    for (std::size_t later = number + 1; later < axes; ++later) {
      add_cuts_across(edits, {number, 2, later}, best.axes[number], best.axes[later]);
    }
  }
  return edits;
}

}  // namespace judge::input::search
