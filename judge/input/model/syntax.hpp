#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "input/model/expression.hpp"
#include "input/model/guard.hpp"
#include "input/model/source.hpp"
#include "input/model/traits.hpp"

namespace judge::input {

/// How often a block repeats, or how long an array is.
struct Extent {
  enum class Kind {
    count,    ///< `n times`, `a[n]`: range.low is the count.
    ranged,   ///< `1..9 times`, `a[1..9]`: any count in the range, ended by `until`.
    indexed,  ///< `for i in 2..n`, `a[i in 2..n]`: one element for each index in the range.
  };

  Kind kind = Kind::count;
  Range range;
  Id index = 0;  ///< Kind::indexed
};

/// Part of a text: a fixed string, or characters from a class.
struct Piece {
  bool is_class = false;
  std::string characters;  ///< The string, or the members of the class in the order written, each once.
  std::bitset<256> members;
  Range length;  ///< Always set: a string has its own length and a class without braces has 1.
  Span span;     ///< Without the length.
};

/// One side of an `or`.
struct Option {
  Range numbers;              ///< In a field of numbers.
  std::vector<Piece> pieces;  ///< In a field of text.
  Span span;
};

/// What a field's list traits apply to.
enum class ListKind {
  none,         ///< A single name outside all blocks.
  array,        ///< Its elements; a matrix row by row.
  names,        ///< Its several names.
  repetitions,  ///< Its one name across the repetitions of the nearest block.
};

/// `x y: 1..n sorted` or `a[n]: 0..9`
struct Field {
  Id id = 0;
  Span span;
  std::vector<Id> variables;  ///< One for each name.
  std::vector<Span> names;
  std::vector<Extent> extents;  ///< One for each bracket.
  std::vector<Option> options;
  Traits traits;
  bool is_text = false;
  int scale = 0;  ///< The most decimals allowed. Values are held multiplied by 10^scale.
  int min_decimals = 0;
  bool takes_rest_of_line = false;  ///< Text that may hold a space or be empty.
  ListKind list = ListKind::none;
  bool has_list_traits = false;  ///< Some trait relates the elements of its list to each other.
  bool bounds_vary = false;      ///< Along its list: they use its index, or a name of the same block.
  bool bounds_are_set_before_block = false;
  bool has_value_traits = false;   ///< Some trait, such as `prime`, is about each value on its own.
  bool uses_own_elements = false;  ///< An array whose bounds name it, as in a[i-1].
  bool has_rising_floor = false;   ///< Its lower bound follows earlier values, and its upper bound does not.
  std::optional<Id> block;         ///< The nearest one around it.
  bool in_alternative = false;
  Id row = 0;  ///< Tells rows apart, alternatives included; not an index into `rows`.
  std::vector<Id> totals;

  Span options_span() const { return {options.front().span.begin, options.back().span.end}; }
};

/// A field, or else a literal that stands for itself.
struct Item {
  std::optional<Id> field;
  std::string literal;
  Span span;
};

struct Line {
  enum class Kind { row, choice, block, requirement, assignment };
  Kind kind = Kind::row;
  Id id = 0;  ///< Into the table of that kind.

  bool reads() const { return kind != Kind::requirement && kind != Kind::assignment; }
};

/// One line of input, or all the lines of a matrix, which is then the only item.
struct Row {
  std::vector<Item> items;
  std::vector<Line> steps;  ///< The requirements and assignments that end an alternative.
  Id id = 0;                ///< As in Field::row.
};

/// `A | B`: each alternative starts with a literal.
struct Choice {
  Id id = 0;
  Span span;
  std::vector<Row> alternatives;
  bool is_guarded = false;  ///< Which alternatives are open may change from one line to the next.
};

struct Requirement {
  Span span;
  Expr condition;
  std::optional<Extent> each;  ///< `for i in 1..n`
};

/// `let k = 0`, `k += 1` or `seen -= x`
struct Assignment {
  enum class Kind { set, add, remove };  ///< The last two are for bags.
  Span span;
  Id state = 0;
  Kind kind = Kind::set;
  std::optional<Expr> value;  ///< None for `{}`.
};

struct Block {
  Id id = 0;
  Span span;
  Extent extent;
  std::vector<Line> lines;
  Traits traits;
  int depth = 0;  ///< Blocks around it.
  std::optional<Id> parent;
  std::vector<Id> variables;    ///< All that are declared inside, at any depth.
  std::vector<Id> list_fields;  ///< Those with list traits that run across this block's repetitions.
  std::optional<Id> endpoints;  ///< The field `u v`, if the block has a graph trait.
  std::optional<Id> pairs;      ///< Likewise for another trait on pairs, such as `convex polygon`.
};

enum class Pin { none, min, max };

/// A declared name. Alternatives that share a name and its type share the variable.
struct Variable {
  std::string name;
  Span span;
  Type type;               ///< The rank counts the blocks around it and then its brackets.
  int depth = 0;           ///< Blocks around it.
  std::vector<Id> fields;  ///< Several only if alternatives share it.
  bool is_shape = false;   ///< It carries a total, or decides a count, a length or a set of vertices.
  Interval bounds;         ///< No value (for text, no length) is outside, whatever the other names are.

  // Overrides. For text they apply to the length.
  std::optional<Interval> narrowed;
  Pin pin = Pin::none;  ///< Never on a single shape number, whose pin is turned into `narrowed`.
};

struct Index {
  std::string name;
  Range range;
};

/// A name whose value is kept, since it changes or is costly to work out. Other names that `let` declares
/// just stand for their expression.
struct StateName {
  std::string name;
  bool is_bag = false;
};

/// One running sum that a `total` limits: of a name's values or lengths, or else of the field's `of`
/// expression.
struct Total {
  Id field = 0;
  std::optional<Id> variable;
  int scale = 0;
  Integer limit;
};

/// A parsed and checked description. Its parts refer to each other by Id, numbered in the order written.
struct Syntax {
  Source source;
  std::vector<Line> lines;

  std::vector<Row> rows;
  std::vector<Choice> choices;
  std::vector<Block> blocks;
  std::vector<Requirement> requirements;
  std::vector<Assignment> assignments;
  std::vector<Field> fields;
  std::vector<Variable> variables;
  std::vector<Index> indices;
  std::vector<StateName> states;
  std::vector<Total> totals;

  std::vector<Guard> guards;
  std::vector<std::vector<Id>> guards_of;  ///< For each variable, the guards that may trim its range.
};

/// The count of an extent as an expression; for a ranged one, its lower or upper end.
Expr count_expression(const Extent& extent, Round end);
/// The blocks from the outermost down to `innermost`.
std::vector<Id> block_chain(const Syntax& syntax, std::optional<Id> innermost);
bool is_inside(const Field& field, const Block& block);
/// Whether the field is the pair that a trait of its block is about.
bool is_pair(const Syntax& syntax, const Field& field);

}  // namespace judge::input
