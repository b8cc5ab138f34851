#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "input/interrupt.hpp"
#include "input/model/limits.hpp"
#include "input/model/state.hpp"
#include "input/model/syntax.hpp"

namespace judge::input {

/// Positions from `begin` up to but not including `end`.
struct Slice {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t size() const { return end - begin; }
};

struct ListSummary;

/// Every value that one variable takes in an input, in input order, and how they nest into lists.
struct Column {
  struct List {
    std::size_t begin = 0;  ///< Of its elements in the next level. They end where the next list's begin.
    std::int64_t first_index = 1;
    bool operator==(const List&) const = default;
  };

  std::vector<Integer> numbers;  ///< A column uses either this or `texts`.
  std::vector<std::string> texts;
  /// One level for each block around the variable, outermost first, then one for each bracket.
  std::vector<std::vector<List>> levels;
  /// The evaluator's memory of sum(a) and the like. Whoever changes values, other than by appending, resets
  /// it.
  mutable std::shared_ptr<ListSummary> summary;

  std::size_t size() const { return numbers.size() + texts.size(); }
  /// The lists at that level, or the values if `level` is past the last.
  std::size_t size_at(std::size_t level) const {
    return level < levels.size() ? levels[level].size() : size();
  }
  /// Starts a list: what is appended to the next level from now on belongs to it.
  void open_list(std::size_t level, std::int64_t first_index = 1) {
    levels[level].push_back({size_at(level + 1), first_index});
  }
  /// Makes room for that many numbers if there are none yet. Later lists are left to the usual growth.
  void expect_numbers(std::size_t count) {
    if (numbers.empty()) numbers.reserve(count);
  }
  /// The elements of a list, as positions in the next level.
  Slice elements(std::size_t level, std::size_t list) const;
  /// All the values below a list, as positions in `numbers` or `texts`.
  Slice values(std::size_t level, std::size_t list) const { return values(level, {list, list + 1}); }
  Slice values(std::size_t level, Slice lists) const;
  Element at(std::size_t position) const {
    return texts.empty() ? Element{numbers[position]} : Element{0, texts[position]};
  }
};

/// An input, or the start of one. It is built by appending in input order, and taken back with `rollback`.
struct Values {
  /// The sizes of everything at one moment.
  using Mark = std::vector<std::size_t>;

  explicit Values(const Syntax& syntax);

  std::vector<Column> columns;                      ///< By variable.
  std::vector<std::vector<std::size_t>> counts;     ///< By block: its repetitions, each time it was entered.
  std::vector<std::vector<std::uint32_t>> choices;  ///< By choice: the alternative taken, each time.
  std::vector<State> states;                        ///< By Syntax::states.
  mutable std::vector<Integer> indices;             ///< By index name: its current value.
  /// The indices that all(), sum() and the like have gone through, and how many they may.
  mutable std::int64_t index_steps = 0;
  std::int64_t most_index_steps = limits::idle_steps + 8 * limits::input_bytes;

  /// Opens a list in each of the block's variables. Append to `counts` when leaving the block.
  void enter(const Block& block, std::int64_t first_index = 1);
  void save(Mark& mark) const;
  void rollback(const Mark& mark);  ///< Leaves `indices` alone.
  /// The first or second number of a field such as `u v` or `e[2]`, as it was that many repetitions ago.
  const Integer& of_pair(const Field& pair, std::size_t side, std::size_t ago = 0) const {
    const bool is_array = !pair.extents.empty();
    const std::vector<Integer>& all = columns[pair.variables[is_array ? 0 : side]].numbers;
    return all[all.size() - (is_array ? 2 * ago + 2 - side : ago + 1)];
  }

  /// Every loop that may be long reports here, so that it can be stopped. Throws Cancelled.
  void count_work(std::size_t steps = 1) const {
    constexpr std::size_t steps_between_checks = 16384;
    if ((unchecked_work_ += steps) < steps_between_checks) return;
    unchecked_work_ = 0;
    stop_if_asked();
  }

 private:
  mutable std::size_t unchecked_work_ = 0;
};

}  // namespace judge::input
