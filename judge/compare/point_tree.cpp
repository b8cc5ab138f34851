#include "compare/point_tree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace judge::compare {

PointTree::PointTree(std::vector<double> coordinates, std::size_t dimensions)
    : coordinates_(std::move(coordinates)),
      dimensions_(dimensions),
      leaf_of_(coordinates_.size() / dimensions),
      nodes_(2 * std::bit_ceil(leaf_of_.size())),
      all_(nodes_.size()) {
  std::vector<std::size_t> points(leaf_of_.size());
  std::iota(points.begin(), points.end(), 0);
  build(1, points);
}

// Widths are relative, as tolerances are.
std::size_t PointTree::widest_dimension(std::span<const std::size_t> points) const {
  std::size_t widest = 0;
  double most = 0;
  for (std::size_t dimension = 0; dimension < dimensions_; ++dimension) {
    double low = at(points[0], dimension);
    double high = low;
    for (const std::size_t point : points) {
      low = std::min(low, at(point, dimension));
      high = std::max(high, at(point, dimension));
    }
    const double width = (high - low) / std::max({1.0, std::abs(low), std::abs(high)});
    if (width <= most) continue;
    most = width;
    widest = dimension;
  }
  return widest;
}

void PointTree::build(std::size_t node, std::span<std::size_t> points) {
  all_[node] = static_cast<std::uint32_t>(points.size());
  if (points.size() == 1) {
    nodes_[node].index = points[0];
    leaf_of_[points[0]] = node;
    return;
  }
  const std::size_t dimension = widest_dimension(points);
  const auto is_lower = [&](std::size_t one, std::size_t other) {
    return at(one, dimension) < at(other, dimension);
  };
  const std::span<std::size_t> left = points.first(points.size() / 2);
  const std::span<std::size_t> right = points.subspan(left.size());
  std::nth_element(points.data(), right.data(), points.data() + points.size(), is_lower);
  nodes_[node] = {dimension, at(*std::max_element(left.begin(), left.end(), is_lower), dimension),
                  at(right[0], dimension)};
  build(2 * node, left);
  build(2 * node + 1, right);
}

void PointTree::remove(Subset& subset, std::size_t point) const {
  for (std::size_t node = leaf_of_[point]; node > 0; node /= 2) --subset[node];
}

std::optional<std::size_t> PointTree::find(const Subset& subset, const Query& query, std::size_t node) const {
  if (subset[node] == 0) return std::nullopt;
  const auto& [index, left_end, right_start] = nodes_[node];
  if (all_[node] == 1) {
    for (std::size_t dimension = 0; dimension < dimensions_; ++dimension) {
      if (std::abs(at(index, dimension) - query.centre[dimension]) > query.radius[dimension])
        return std::nullopt;
    }
    return query.accepts(index) ? std::optional(index) : std::nullopt;
  }
  const double to_left = query.centre[index] - left_end;
  const double to_right = right_start - query.centre[index];
  for (const bool goes_right : {to_right < to_left, to_right >= to_left}) {
    if ((goes_right ? to_right : to_left) > query.radius[index]) continue;
    if (const auto found = find(subset, query, 2 * node + (goes_right ? 1 : 0))) return found;
  }
  return std::nullopt;
}

}  // namespace judge::compare
