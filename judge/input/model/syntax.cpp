#include "input/model/syntax.hpp"

namespace judge::input {

const WrittenTrait& Traits::operator[](Trait trait) const {
  static const WrittenTrait blank;
  for (const WrittenTrait& each : written) {
    if (each.id == trait) return each;
  }
  return blank;
}

Expr count_expression(const Extent& extent, Round end) {
  const Range& range = extent.range;
  if (extent.kind != Extent::Kind::indexed) return end == Round::down ? range.low : range.high;
  return operation(Op::add, {operation(Op::subtract, {range.high, range.low}), constant(1)});
}

std::vector<Id> block_chain(const Syntax& syntax, std::optional<Id> innermost) {
  std::vector<Id> chain;
  for (std::optional<Id> block = innermost; block; block = syntax.blocks[*block].parent) {
    chain.insert(chain.begin(), *block);
  }
  return chain;
}

bool is_pair(const Syntax& syntax, const Field& field) {
  if (!field.block) return false;
  const Block& block = syntax.blocks[*field.block];
  return block.endpoints == field.id || block.pairs == field.id;
}

bool is_inside(const Field& field, const Block& block) {
  return block.span.begin <= field.span.begin && field.span.end <= block.span.end;
}

}  // namespace judge::input
