#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "input/model/integer.hpp"

namespace judge::input {

/// A stretch of the description's text, in bytes.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// An index into one of the tables of a Syntax.
using Id = std::size_t;

struct Type {
  bool is_text = false;
  int scale = 0;  ///< Decimals: the number is its Integer divided by 10^scale.
  int rank = 0;   ///< Levels of lists around the numbers or texts.

  bool operator==(const Type&) const = default;
};

enum class Op {
  number,
  text,
  variable,   ///< As far as it is read: inside its block the latest value, after it the list.
  index,      ///< The i of `i in 1..n`.
  subscript,  ///< operands[0][operands[1]]
  slice,      ///< operands[0][operands[1]..operands[2]]
  state,      ///< A name that `let` gave a value of its own: an integer or a bag.
  each,       ///< The list of operands[0] for each index from operands[1] to operands[2].
  negate,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  compare,  ///< A chain: relations[k] stands between operands k and k + 1.
  logical_not,
  logical_and,
  logical_or,
  abs,
  gcd,
  len,
  min,
  max,
  sum,
  count,
  bit_xor,
  all,
  exists,
  choose,  ///< if(operands[0], operands[1], operands[2])
};

enum class Relation { less, at_most, equal, unequal, at_least, greater };

/// A checked expression. Operands may differ in scale; evaluation brings them to a common one.
struct Expr {
  Op op = Op::number;
  Span span;
  Type type;
  Integer number;    ///< Op::number
  std::string text;  ///< Op::text
  Id id = 0;         ///< Op::variable, Op::index, Op::state; for Op::each, its index.
  /// The place in the description from which every name in it has its value; 0 for a constant.
  std::size_t known_from = 0;
  std::vector<Expr> operands;
  std::vector<Relation> relations;
};

struct Range {
  Expr low;
  Expr high;
  bool single = false;  ///< Written as one expression, which is then both ends.
  Span span;
};

Expr constant(Integer number, int scale = 0);
/// Works out the type from the operands, which must suit the operation.
Expr operation(Op op, std::vector<Expr> operands);
Expr comparison(Expr left, Relation relation, Expr right);
/// An Op::each. It is known as soon as all but its own index is.
Expr over_indices(Id index, std::vector<Expr> operands);
/// Whether the two are written alike.
bool same_expression(const Expr& a, const Expr& b);

/// Calls `visit` on the expression and on every part of it.
template <typename Visit>
void for_each_part(const Expr& expr, const Visit& visit) {
  visit(expr);
  for (const Expr& operand : expr.operands) for_each_part(operand, visit);
}

}  // namespace judge::input
