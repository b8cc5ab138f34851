#include "input/traits/square.hpp"

#include "input/model/evaluate.hpp"

namespace judge::input {
namespace {

Interval diagonal_of(const Field& field, const Values& values) {
  return evaluate(field.traits[Trait::diagonal].argument, values, field.scale);
}

}  // namespace

MatrixCell::MatrixCell(const Field& field, const Values& values) {
  if (!field.traits.has(Trait::symmetric) && !field.traits.has(Trait::diagonal)) return;
  const Column& cells = values.columns[field.variables[0]];
  const std::vector<Column::List>& rows = cells.levels.back();
  const std::size_t first_row = cells.levels[cells.levels.size() - 2].back().begin;
  const std::size_t row = rows.size() - 1 - first_row;
  const std::size_t column = cells.size() - rows.back().begin;
  if (row == column && field.traits.has(Trait::diagonal)) diagonal = diagonal_of(field, values);
  if (column < row && field.traits.has(Trait::symmetric) &&
      rows[first_row + column].begin + row < cells.size())
    mirror = rows[first_row + column].begin + row;
}

void make_square(const Field& field, const Values& values, std::size_t side, std::vector<Integer>& numbers,
                 std::vector<std::string>& texts) {
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < row && field.traits.has(Trait::symmetric); ++column) {
      if (field.is_text) texts[row * side + column] = texts[column * side + row];
      if (!field.is_text) numbers[row * side + column] = numbers[column * side + row];
    }
    if (field.traits.has(Trait::diagonal)) numbers[row * side + row] = diagonal_of(field, values).low;
  }
}

extern const TraitKind symmetric_trait{
    .words = "symmetric", .id = Trait::symmetric, .stands_on = on::field, .python = "symmetric({name})"};
extern const TraitKind diagonal_trait{"diagonal", Trait::diagonal, on::field, TraitKind::Argument::number};

}  // namespace judge::input
