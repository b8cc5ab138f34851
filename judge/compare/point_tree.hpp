#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace judge::compare {

/// A k-d tree, to find a point near another among those that a subset still holds.
class PointTree {
 public:
  /// For each node, how many of the points below it are members.
  using Subset = std::vector<std::uint32_t>;

  struct Query {
    std::span<const double> centre;
    std::span<const double> radius;            ///< For each dimension.
    std::function<bool(std::size_t)> accepts;  ///< Has the last word on a point within the radius.
  };

  /// `coordinates` holds one point after another, and at least one.
  PointTree(std::vector<double> coordinates, std::size_t dimensions);

  const Subset& all() const { return all_; }
  void remove(Subset& subset, std::size_t point) const;
  /// Tries nearer points first, roughly.
  std::optional<std::size_t> find(const Subset& subset, const Query& query, std::size_t node = 1) const;

 private:
  /// The children of node n are 2n and 2n + 1.
  struct Node {
    std::size_t index = 0;  ///< A leaf's point, or the dimension in which the children are split.
    double left_end = 0;
    double right_start = 0;
  };

  double at(std::size_t point, std::size_t dimension) const {
    return coordinates_[point * dimensions_ + dimension];
  }
  std::size_t widest_dimension(std::span<const std::size_t> points) const;
  void build(std::size_t node, std::span<std::size_t> points);

  std::vector<double> coordinates_;
  std::size_t dimensions_;
  std::vector<std::size_t> leaf_of_;
  std::vector<Node> nodes_;
  Subset all_;
};

}  // namespace judge::compare
