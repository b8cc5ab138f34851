// The part of FieldDrawer that deals with arrays and matrices.

#include <algorithm>
#include <iterator>
#include <utility>

#include "input/draw/field_drawer.hpp"
#include "input/draw/lists.hpp"
#include "input/draw/numbers.hpp"
#include "input/draw/texts.hpp"
#include "input/draw/trees.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"
#include "input/traits/square.hpp"

namespace judge::input {
namespace {

template <typename Element>
void move_to_end(std::vector<Element>& list, std::vector<Element>& all) {
  if (all.empty()) return all.swap(list);
  all.insert(all.end(), std::make_move_iterator(list.begin()), std::make_move_iterator(list.end()));
}

}  // namespace

void FieldDrawer::set_index(std::size_t bracket, std::int64_t value) {
  const Extent& extent = field_.extents[bracket];
  if (extent.kind == Extent::Kind::indexed) drawing_.values.indices[extent.index] = value;
}

/// Of an array whose length is a range: those that its traits leave.
Interval FieldDrawer::feasible_lengths(Interval lengths) {
  const Traits& traits = field_.traits;
  const Integer smallest = drawing_.syntax.variables[field_.variables[0]].bounds.low;
  if (const Integer* allowance = allowance_for_list(drawing_, field_); allowance && smallest > 0) {
    lengths.high = std::min(lengths.high, *allowance / smallest);
  }
  if (field_.is_text || field_.uses_own_elements) return lengths;
  if (!evaluate_domain(drawing_, field_, 0, domain_)) return intersection(lengths, {0, 0});
  if (traits.bars_ties()) lengths.high = std::min(lengths.high, domain_.count());
  if (traits.has(Trait::permutation)) lengths.low = std::max(lengths.low, domain_.count());
  if (!traits.has(Trait::sum)) return lengths;
  const Interval sum = evaluate(traits[Trait::sum].argument, drawing_.values, field_.scale);
  const Interval span = domain_.span();
  if (span.low > 0) lengths.high = std::min(lengths.high, sum.high / span.low);
  if (span.high > 0) lengths.low = std::max(lengths.low, divide_rounding_up(sum.low, span.high));
  return lengths;
}

std::optional<std::size_t> FieldDrawer::draw_length(const Extent& extent, std::int64_t& first_index) {
  const Repetitions repetitions = evaluate(extent, drawing_.values);
  Interval lengths{std::max(repetitions.count.low, Integer()), repetitions.count.high};
  if (extent.kind == Extent::Kind::ranged) lengths = feasible_lengths(std::move(lengths));
  if (lengths.empty()) {
    drawing_.dead_end(extent.range.span);
    return std::nullopt;
  }
  const Integer length = drawing_.pick_shape(lengths);
  if (length > limits::input_bytes / 2) throw TooLarge();
  first_index = repetitions.first_index;
  return length.small();
}

bool FieldDrawer::draw_array() {
  const bool is_matrix = field_.extents.size() == 2;
  const std::optional<std::size_t> row_count = is_matrix ? draw_length(field_.extents[0], first_row_) : 1;
  if (!row_count) return false;
  drawing_.grow(*row_count, is_matrix ? 1 : 0);
  std::vector<Column::List> rows;
  std::size_t count = 0;
  for (std::size_t row = 0; row < *row_count; ++row) {
    if (is_matrix) set_index(0, first_row_ + static_cast<std::int64_t>(row));
    Column::List& added = rows.emplace_back(Column::List{count});
    const std::optional<std::size_t> length = draw_length(field_.extents.back(), added.first_index);
    if (!length) return false;
    count += *length;
    if (count > limits::input_bytes / 2) throw TooLarge();
  }
  if (field_.uses_own_elements) return draw_after_own_elements(rows[0], count);
  if (!draw_elements(rows, count)) return false;

  Column& values = column();
  if (is_matrix) values.open_list(values.levels.size() - 2, first_row_);
  for (const Column::List& row : rows)
    values.levels.back().push_back({values.size() + row.begin, row.first_index});
  field_.is_text ? move_to_end(texts_, values.texts) : move_to_end(numbers_, values.numbers);
  return true;
}

bool FieldDrawer::draw_elements(const std::vector<Column::List>& rows, std::size_t count) {
  const Traits& traits = field_.traits;
  numbers_.clear();
  texts_.clear();
  if (count == 0 && !field_.has_list_traits) return true;
  if (traits.has(Trait::tree) && count > 0) return draw_parents(count, rows[0].first_index);
  if (!field_.is_text && !field_.bounds_vary) evaluate_domain(drawing_, field_, 0, domain_);
  if (!(field_.bounds_vary ? draw_one_by_one(rows, count) : draw_whole_list(count))) return false;
  if (!traits.has(Trait::symmetric) && !traits.has(Trait::diagonal)) return true;
  if (count != rows.size() * rows.size()) return drawing_.dead_end(field_.span);
  make_square(field_, drawing_.values, rows.size(), numbers_, texts_);
  return field_.is_text || meets_list_traits(drawing_, field_, numbers_) || drawing_.dead_end(field_.span);
}

bool FieldDrawer::draw_one_by_one(const std::vector<Column::List>& rows, std::size_t count) {
  std::size_t row = 0;
  for (std::size_t at = 0; at < count; ++at) {
    while (row + 1 < rows.size() && rows[row + 1].begin <= at) ++row;
    if (field_.extents.size() == 2) set_index(0, first_row_ + static_cast<std::int64_t>(row));
    set_index(field_.extents.size() - 1,
              rows[row].first_index + static_cast<std::int64_t>(at - rows[row].begin));
    if (field_.is_text) {
      std::optional<std::string> text = draw_text(drawing_, field_, 0, {});
      if (!text) return false;
      texts_.push_back(std::move(*text));
      continue;
    }
    std::optional<Integer> number = draw_element();
    if (!number) return false;
    numbers_.push_back(std::move(*number));
  }
  return true;
}

/// Each goes into the column at once, where the bounds of the next will look for it.
bool FieldDrawer::draw_after_own_elements(const Column::List& list, std::size_t count) {
  const Progress outer = drawing_.progress;
  column().open_list(column().levels.size() - 1, list.first_index);
  std::size_t done = 0;
  for (; done < count; ++done) {
    set_index(0, list.first_index + static_cast<std::int64_t>(done));
    drawing_.progress = {done, count};
    std::optional<Integer> number = draw_element();
    if (!number) break;
    column().numbers.push_back(std::move(*number));
  }
  drawing_.progress = outer;
  return done == count;
}

std::optional<Integer> FieldDrawer::draw_element() {
  const Variable& variable = drawing_.syntax.variables[field_.variables[0]];
  if (!evaluate_domain(drawing_, field_, 0, domain_)) return std::nullopt;
  std::optional<Integer> number;
  if (variable.pin != Pin::none) {
    number = variable.pin == Pin::min ? domain_.span().low : domain_.span().high;
  } else if (variable.is_shape) {
    number = domain_.at(drawing_.pick_shape({0, domain_.count() - 1}));
  } else {
    number = draw_number(drawing_, drawing_.modes_of(field_), domain_);
  }
  if (field_.has_value_traits)
    number = admit(drawing_, field_, domain_, *number, [](const Element&) { return true; });
  if (number) drawing_.grow(1, printed_width(field_, *number));
  if (!number) drawing_.dead_end(field_.span);
  return number;
}

bool FieldDrawer::draw_parents(std::size_t count, std::int64_t first_index) {
  set_index(0, first_index);
  if (!evaluate_domain(drawing_, field_, 0, domain_)) return false;
  const Integer root = evaluate(field_.options[0].numbers, drawing_.values).low;
  drawing_.grow(count, printed_width(field_, root + count));
  const Modes& modes = drawing_.modes_of(field_);
  const std::vector<Vertex> parents = draw_tree(drawing_.random, modes.tree, count + 1);
  numbers_.resize(count);
  if (modes.shuffle_graph && !field_.bounds_vary && !field_.has_list_traits &&
      domain_.contains(root + count)) {
    const std::vector<Vertex> labels = draw_labels(drawing_.random, count + 1, true);
    for (Vertex vertex = 1; vertex <= count; ++vertex)
      numbers_[labels[vertex] - 1] = root + labels[parents[vertex]];
    return true;
  }
  // Each parent is a lower vertex, and stays one when the bounds or sorting move it.
  for (Vertex vertex = 1; vertex <= count; ++vertex) {
    set_index(0, first_index + vertex - 1);
    if (field_.bounds_vary && !evaluate_domain(drawing_, field_, 0, domain_)) return false;
    numbers_[vertex - 1] = domain_.span().nearest(root + parents[vertex]);
  }
  if (field_.traits.has(Trait::sorted)) std::sort(numbers_.begin(), numbers_.end());
  return true;
}

}  // namespace judge::input
