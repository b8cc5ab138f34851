#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "input/solve/list_guards.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

struct Point {
  Integer x;
  Integer y;

  auto operator<=>(const Point&) const = default;  // NOLINT(modernize-use-nullptr)
};

using Points = std::vector<Point>;

Points points_of(const std::vector<Integer>& list) {
  Points points;
  points.reserve(list.size() / 2);
  for (std::size_t at = 0; at < list.size(); at += 2) points.push_back({list[at], list[at + 1]});
  return points;
}

void store(const Points& points, std::vector<Integer>& list) {
  for (std::size_t at = 0; at < points.size() && 2 * points.size() == list.size(); ++at) {
    list[2 * at] = points[at].x;
    list[2 * at + 1] = points[at].y;
  }
}

/// 1 if the way from a through b to c turns left, -1 if right, and 0 if they are on one line.
int turn(const Point& a, const Point& b, const Point& c) {
  const Integer left = (b.x - a.x) * (c.y - a.y);
  const Integer right = (b.y - a.y) * (c.x - a.x);
  return static_cast<int>(left > right) - static_cast<int>(left < right);
}

bool segments_meet(const Point& a, const Point& b, const Point& c, const Point& d) {
  return std::min(a, b) <= std::max(c, d) && std::min(c, d) <= std::max(a, b) &&
         turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

/// Two sides that share more than a vertex between them. Only those that overlap in x are compared.
std::optional<std::pair<std::size_t, std::size_t>> touching_sides(const Points& points,
                                                                  const Values& values) {
  const std::size_t count = points.size();
  const auto end_of_side = [&](std::size_t side) -> const Point& { return points[(side + 1) % count]; };
  const auto left_end = [&](std::size_t side) -> const Point& {
    return std::min(points[side], end_of_side(side));
  };
  for (std::size_t side = 0; side < count; ++side) {
    const Point& corner = end_of_side(side);
    const Point& next = end_of_side(side + 1);
    const bool goes_on = (points[side] < corner && corner < next) || (points[side] > corner && corner > next);
    if (!goes_on && turn(points[side], corner, next) == 0) return std::pair(side, (side + 1) % count);
  }
  std::vector<std::size_t> sides(count);
  std::iota(sides.begin(), sides.end(), 0);
  std::stable_sort(sides.begin(), sides.end(),
                   [&](std::size_t a, std::size_t b) { return left_end(a) < left_end(b); });
  for (auto a = sides.begin(); a != sides.end(); ++a) {
    for (auto b = a + 1; b != sides.end() && left_end(*b) <= std::max(points[*a], end_of_side(*a)); ++b) {
      values.count_work();
      const bool adjoin = (*a + 1) % count == *b || (*b + 1) % count == *a;
      if (!adjoin && segments_meet(points[*a], end_of_side(*a), points[*b], end_of_side(*b)))
        return std::minmax(*a, *b);
    }
  }
  return std::nullopt;
}

std::optional<std::string> simple_fault(const TraitUse& use, const std::vector<Integer>& list) {
  if (list.size() < 6) return "give fewer than three points, expected a polygon";
  const auto sides = touching_sides(points_of(list), use.values);
  if (!sides) return std::nullopt;
  return fmt::format("make sides {} and {} touch, expected a simple polygon", sides->first + 1,
                     sides->second + 1);
}

std::optional<std::string> convex_fault(const TraitUse& /*use*/, const std::vector<Integer>& list) {
  if (list.size() < 6) return "give fewer than three points, expected a polygon";
  const Points points = points_of(list);
  const int direction = turn(points.back(), points[0], points[1]);
  std::size_t leftmost = 0;
  for (std::size_t at = 0; at < points.size(); ++at) {
    const Point& before = points[(at + points.size() - 1) % points.size()];
    const Point& after = points[(at + 1) % points.size()];
    const int here = turn(before, points[at], after);
    if (here == 0 || here != direction)
      return fmt::format("{} at point {}, expected a convex polygon",
                         here == 0 ? "make no corner" : "turn the other way", at + 1);
    leftmost += points[at] < before && points[at] < after ? 1 : 0;
  }
  return leftmost == 1 ? std::nullopt : std::optional("go round more than once, expected a convex polygon");
}

Points convex_hull(Points points) {
  std::sort(points.begin(), points.end());
  Points corners;
  for (int half = 0; half < 2; ++half) {
    const std::size_t kept = corners.size();
    for (const Point& point : points) {
      while (corners.size() >= kept + 2 && turn(corners[corners.size() - 2], corners.back(), point) <= 0)
        corners.pop_back();
      corners.push_back(point);
    }
    corners.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return corners;
}

/// Up to `wanted` corners. Its sides are the shortest vectors of different directions, which fit the most
/// corners into a range; then it is stretched and moved at random.
Points many_cornered(std::size_t wanted, const Interval& range, Random& random) {
  const Integer room = range.high - range.low;
  Points sides;
  Integer width;
  for (std::int64_t length = 1; 4 * sides.size() < wanted && width + length <= room; ++length) {
    for (std::int64_t rise = 0; rise < length && 4 * sides.size() < wanted && width + length <= room;
         ++rise) {
      if (std::gcd(length, rise) != 1) continue;
      sides.push_back({length - rise, rise});
      width += length;
    }
  }
  if (sides.empty()) return {};
  std::sort(sides.begin(), sides.end(), [](const Point& a, const Point& b) { return turn({}, a, b) > 0; });
  Points corners{{}};
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (Point& side : sides) {
      corners.push_back({corners.back().x + side.x, corners.back().y + side.y});
      side = {-side.y, side.x};
    }
  }
  corners.pop_back();
  const Integer leftmost = std::min_element(corners.begin(), corners.end())->x;
  for (Point& corner : corners) corner.x -= leftmost;
  for (Integer Point::*axis : {&Point::x, &Point::y}) {
    const Integer stretch = random.one_in(2) ? room / width : random.within({1, room / width});
    const Integer shift = range.low + random.within({0, room - stretch * width});
    for (Point& corner : corners) corner.*axis = corner.*axis * stretch + shift;
  }
  return corners;
}

Point random_point(const Domain& domain, Random& random) {
  const Integer x = domain.at(random.within({0, domain.count() - 1}));
  return {x, domain.at(random.within({0, domain.count() - 1}))};
}

void store_from_anywhere(Points points, const TraitList& drawn, Random& random) {
  std::rotate(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(random.below(points.size())),
              points.end());
  if (random.one_in(2)) std::reverse(points.begin(), points.end());
  store(points, drawn.list);
}

void fit_convex(const TraitList& drawn, Random& random) {
  constexpr std::size_t most_corners_by_chance = 12;
  Points points = points_of(drawn.list);
  const std::size_t count = points.size();
  Points corners = convex_hull(points);
  while (corners.size() < count && count <= most_corners_by_chance && points.size() < 20 * count) {
    for (std::size_t added = 0; added < count; ++added) points.push_back(random_point(drawn.domain, random));
    corners = convex_hull(points);
  }
  if (corners.size() < count)
    corners = many_cornered(count * (1 + random.below(3)), drawn.domain.span(), random);
  Points kept;
  for (std::size_t at = 0; at < corners.size(); ++at) {
    if (random.below(corners.size() - at) < count - kept.size()) kept.push_back(corners[at]);
  }
  store_from_anywhere(std::move(kept), drawn, random);
}

void repair_convex(const TraitList& edited) {
  if (convex_fault(edited, edited.list)) store(convex_hull(points_of(edited.list)), edited.list);
}

/// Along the points below the line from the leftmost to the rightmost, and back along those above it.
Points there_and_back(Points points) {
  std::sort(points.begin(), points.end());
  const Point first = points.front();
  const Point last = points.back();
  const bool some_above = std::any_of(points.begin(), points.end(),
                                      [&](const Point& point) { return turn(first, last, point) > 0; });
  const auto back = std::stable_partition(points.begin() + 1, points.end(), [&](const Point& point) {
    return turn(first, last, point) < (some_above ? 1 : 0);
  });
  std::reverse(back, points.end());
  return points;
}

void fit_simple(const TraitList& drawn, Random& random) {
  constexpr std::size_t most_points_to_move = 40;
  const std::size_t count = drawn.list.size() / 2;
  const Points given = points_of(drawn.list);
  std::set<Point> different(given.begin(), given.end());
  for (std::size_t tries = 0; different.size() < count && tries < 20 * count; ++tries)
    different.insert(random_point(drawn.domain, random));
  Points points = there_and_back({different.begin(), different.end()});
  // So far no vertical line crosses it more than twice. Reversing stretches folds it.
  for (std::size_t moves = 0; count <= most_points_to_move && moves < 4 * count; ++moves) {
    const auto from = points.begin() + static_cast<std::ptrdiff_t>(random.below(points.size()));
    const auto to = from + 1 + static_cast<std::ptrdiff_t>(random.below(points.end() - from));
    std::reverse(from, to);
    if (touching_sides(points, drawn.values)) std::reverse(from, to);
  }
  store_from_anywhere(std::move(points), drawn, random);
}

void repair_simple(const TraitList& edited) {
  if (simple_fault(edited, edited.list)) store(there_and_back(points_of(edited.list)), edited.list);
}

std::optional<std::string> direction_fault(const TraitUse& use, const std::vector<Integer>& list) {
  Integer area;
  for (std::size_t at = 0; at < list.size(); at += 2) {
    const std::size_t next = (at + 2) % list.size();
    area += list[at] * list[next + 1] - list[at + 1] * list[next];
  }
  if (use.trait.kind->words == "clockwise" ? area < 0 : area > 0) return std::nullopt;
  return fmt::format("do not go round {}", use.trait.kind->words);
}

void repair_direction(const TraitList& edited) {
  const Points points = points_of(edited.list);
  if (direction_fault(edited, edited.list)) store({points.rbegin(), points.rend()}, edited.list);
}

void guard_polygon(ListGuards& list, const WrittenTrait& trait) {
  list.need(trait,
            all_of({at_most(constant(3), list.most), at_most(list.fewest, list.capacity * list.capacity)}),
            "three or more different points");
}

constexpr TraitKind direction_kind(std::string_view words, std::string_view python) {
  return {.words = words,
          .stands_on = on::pairs,
          .check = make_check<WholeListCheck<direction_fault>>,
          .repair = repair_direction,
          .guard = guard_polygon,
          .python = python};
}

}  // namespace

extern const TraitKind convex_polygon_trait{.words = "convex polygon",
                                            .stands_on = on::pairs,
                                            .check = make_check<WholeListCheck<convex_fault>>,
                                            .fit = fit_convex,
                                            .repair = repair_convex,
                                            .guard = guard_polygon,
                                            .python = "convex_polygon({list})"};
extern const TraitKind simple_polygon_trait{.words = "simple polygon",
                                            .stands_on = on::pairs,
                                            .check = make_check<WholeListCheck<simple_fault>>,
                                            .fit = fit_simple,
                                            .repair = repair_simple,
                                            .guard = guard_polygon,
                                            .python = "simple_polygon({list})"};
extern const TraitKind clockwise_trait = direction_kind("clockwise", "area({list}) < 0");
extern const TraitKind counterclockwise_trait = direction_kind("counterclockwise", "area({list}) > 0");

}  // namespace judge::input
