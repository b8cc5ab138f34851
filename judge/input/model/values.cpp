#include "input/model/values.hpp"

namespace judge::input {

Slice Column::elements(std::size_t level, std::size_t list) const {
  const std::vector<List>& lists = levels[level];
  return {lists[list].begin, list + 1 < lists.size() ? lists[list + 1].begin : size_at(level + 1)};
}

Slice Column::values(std::size_t level, Slice lists) const {
  Slice slice = lists;
  for (; level < levels.size(); ++level) {
    if (slice.size() == 0) return {};
    slice = {elements(level, slice.begin).begin, elements(level, slice.end - 1).end};
  }
  return slice;
}

Values::Values(const Syntax& syntax)
    : columns(syntax.variables.size()),
      counts(syntax.blocks.size()),
      choices(syntax.choices.size()),
      states(syntax.states.size()),
      indices(syntax.indices.size()) {
  for (Id id = 0; id < columns.size(); ++id) columns[id].levels.resize(syntax.variables[id].type.rank);
}

void Values::enter(const Block& block, std::int64_t first_index) {
  for (const Id variable : block.variables) columns[variable].open_list(block.depth, first_index);
}

void Values::save(Mark& mark) const {
  mark.clear();
  for (const Column& column : columns) {
    for (std::size_t level = 0; level <= column.levels.size(); ++level) mark.push_back(column.size_at(level));
  }
  for (const auto& block : counts) mark.push_back(block.size());
  for (const auto& choice : choices) mark.push_back(choice.size());
  for (const State& state : states) mark.push_back(state.changes());
}

void Values::rollback(const Mark& mark) {
  auto size = mark.begin();
  for (Column& column : columns) {
    for (auto& level : column.levels) level.resize(*size++);
    if (column.size() > *size) {
      column.texts.empty() ? column.numbers.resize(*size) : column.texts.resize(*size);
      column.summary.reset();
    }
    ++size;
  }
  for (auto& block : counts) block.resize(*size++);
  for (auto& choice : choices) choice.resize(*size++);
  for (State& state : states) state.rollback(*size++);
}

}  // namespace judge::input
