#pragma once

#include <optional>
#include <random>
#include <string>
#include <unordered_set>
#include <vector>

#include "commands/profile/bench.hpp"
#include "commands/profile/collisions.hpp"
#include "commands/profile/variables.hpp"
#include "input/binding.hpp"

namespace judge::commands::profile {

struct Slowest {
  Blob input;
  std::string origin;  ///< How it was made: "ascending, n=200000".
  Timing timing;
};

/// Looks for the valid input on which a solution is slowest. Any failure, TLE above all, ends the search.
class Search {
 public:
  /// Starts with a uniformly random input at the bounds. Throws an Error if there is none to be had.
  Search(const Bench& bench, FindCollisions find_collisions);

  /// Tries colliding keys, then the generator's shapes, then edits of the slowest input so far.
  void carry_on(Duration budget);

  const Slowest& slowest() const { return slowest_; }
  std::size_t inputs_tried() const { return tried_.size(); }

 private:
  void try_collisions();
  void try_shapes();
  void try_random_input();
  void try_edit();

  void try_generated(const Setting& setting, const input::Style& style, const std::string& name);
  std::optional<Blob> valid_input(const input::Data& data) const;
  /// Whether it is the new slowest.
  bool attempt(const Blob& input, const std::string& origin);
  bool is_over() const;

  const Bench& bench_;
  FindCollisions find_collisions_;
  std::mt19937_64 random_;
  std::vector<Setting> corners_;  ///< The ways in which competing variables can be at their bounds.
  Slowest slowest_;
  std::optional<input::Data> slowest_data_;
  std::unordered_set<Hash> tried_;
  Clock::time_point deadline_;
};

}  // namespace judge::commands::profile
