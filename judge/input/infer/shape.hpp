#pragma once

#include <string>
#include <vector>

#include "input/infer/term.hpp"

namespace judge::input::infer {

inline constexpr int none = -1;
inline constexpr std::size_t most_variables = 200;

struct Variable {
  std::string base;                     ///< Its name in the statement: the x of x_{i,1}. Empty if unknown.
  std::vector<std::string> subscripts;  ///< Empty where one runs: "" and "1" for x_{i,1}.
  std::string alias;                    ///< The name of a column: the u of edges[i] = [u, v].
  std::string length_name;    ///< What the statement calls the length of a text, if that is not given.
  std::optional<Term> count;  ///< Of an array.
  bool is_joined = false;     ///< The array is one word, of `count` characters.
  bool takes_line = false;    ///< Any number of values, or text with spaces.
  bool is_text = false;
  bool is_tree = false;      ///< The values of a binary tree, as level_order.hpp has them.
  bool is_depth = false;     ///< Of that tree's nodes.
  bool holds_nodes = false;  ///< Of a tree or a linked list.
  int first = 1;             ///< The subscript of its first element.
  int sentence = none;       ///< That declares it.

  bool is_array() const { return (count && !is_joined) || (takes_line && !is_text); }
};

struct Step {
  enum class Kind {
    line,
    form,  ///< Neighbouring forms are the alternatives for one line.
    open,  ///< Starts a block.
    close,
  };

  Kind kind = Kind::line;
  std::vector<int> variables;
  std::string literal;        ///< The first word of a form, or the last line of a block without a count.
  std::optional<Term> count;  ///< Of a block. Without it and a literal, the block runs to the end.
  int first = 1;              ///< The subscript of a block's first repetition.
  bool is_tests = false;      ///< The block repeats whole sub-tests.
  std::string alias;          ///< The name of a block as a list of rows.
};

/// The layout of an input, without bounds. Variables are numbered in reading order.
struct Shape {
  std::vector<Variable> variables;
  std::vector<Step> steps;
  std::string type_name;  ///< What the statement calls the first word of its forms.

  /// Adds the variable to the last step.
  int add(Variable variable);
  void add_line() { steps.emplace_back(); }
  void open(std::optional<Term> count, int first = 1);
  void close() { steps.push_back({.kind = Step::Kind::close}); }

  int step_of(int variable) const;
  int block_of(int step) const;  ///< The step that opens the nearest block around it, or none.
  int end_of(int block) const;   ///< The step that closes it, or the number of steps.
  /// The same as block_of, unless that repeats sub-tests.
  int rows_of(int step) const;
  /// How many subscripts the variable needs at that step.
  int rank_at(int variable, int step) const;
  /// The length of the list that the variable is in last: its array or its block.
  std::optional<Term> list_length(int variable) const;

  bool is_count(int variable) const;  ///< Whether an array or a block is counted with it.
  /// The index of an array, or of a condition on all of a list, at that step. A block's own is i.
  std::string index_at(int step) const { return rows_of(step) == none ? "i" : "j"; }

  /// The variables that a name of the statement may stand for.
  std::vector<int> named(const Term& name) const;
  /// Whether this subscript is a letter that runs, as i does, and no variable.
  bool is_running(const Term& subscript) const;
  /// With nm as n*m, where no variable is called nm.
  Term with_products(const Term& term) const;
  /// A count in the statement's names as one in the variables so far.
  std::optional<Term> count_from(const Term& term) const;
};

/// A variable for a reference such as x_i or x1.
Variable variable_for(const Term& reference, const Shape& shape);

}  // namespace judge::input::infer
