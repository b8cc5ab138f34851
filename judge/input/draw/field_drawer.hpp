#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "input/draw/drawing.hpp"

namespace judge::input {

/// Draws the values of one field, each time it comes up. What returns false has met a dead end.
class FieldDrawer {
 public:
  FieldDrawer(Drawing& drawing, const Field& field);

  /// On entering the field's block: draws ahead if the values of the repetitions depend on each other.
  bool prepare(std::size_t repetitions);
  void prepare_edges(std::vector<Integer> ends);
  bool prepare_pairs(const Block& block, std::size_t repetitions);
  void take_all_edges();  ///< As if `draw` were called once for each.
  bool draw();

 private:
  bool draw_values();
  bool take_prepared();
  bool draw_singly(std::size_t name);
  bool draw_names();
  bool draw_array();
  std::optional<std::size_t> draw_length(const Extent& extent, std::int64_t& first_index);
  Interval feasible_lengths(Interval lengths);
  bool draw_elements(const std::vector<Column::List>& rows, std::size_t count);
  bool draw_one_by_one(const std::vector<Column::List>& rows, std::size_t count);
  bool draw_parents(std::size_t count, std::int64_t first_index);
  bool draw_after_own_elements(const Column::List& list, std::size_t count);
  std::optional<Integer> draw_element();
  bool draw_whole_list(std::size_t count);
  void set_index(std::size_t bracket, std::int64_t value);
  bool spend();
  Column& column(std::size_t name = 0) { return drawing_.values.columns[field_.variables[name]]; }

  Drawing& drawing_;
  const Field& field_;
  bool singly_;
  bool is_pair_;
  Domain domain_;
  bool prepared_ = false;
  std::int64_t first_row_ = 1;
  // The list just drawn, or drawn ahead.
  std::vector<Integer> numbers_;
  std::vector<std::string> texts_;
};

}  // namespace judge::input
