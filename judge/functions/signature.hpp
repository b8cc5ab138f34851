#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace judge::functions {

enum class Kind {
  nothing,
  any,
  integer,
  long_integer,
  real,
  boolean,
  character,
  string,
  list_node,
  tree_node
};

struct Type {
  Kind kind = Kind::nothing;
  int depth = 0;  ///< Of the arrays around it: 2 for int[][].

  Type element() const { return {kind, depth - 1}; }
  bool is(Kind scalar) const { return depth == 0 && kind == scalar; }
  bool operator==(const Type&) const = default;
};

struct Parameter {
  Type type;
  std::string name;
};

struct Signature {
  std::string name;
  std::vector<Parameter> parameters;
  Type result;                         ///< For a void function, the type of the parameter that it changes.
  std::optional<std::size_t> changed;  ///< That parameter.
  Location where;
  /// A class has the parameters of its constructor. Its result lists those of a series of calls.
  bool is_class = false;
  std::vector<Signature> methods;

  /// What a driver prints: the argument at this index; for -1, what is returned; for -2, null.
  int changed_index() const {
    if (is_class || result.is(Kind::nothing)) return -2;
    return changed ? static_cast<int>(*changed) : -1;
  }
  bool uses(Kind kind) const;
};

/// Reads "string[] bomberMan(int n, string[] row)", or "class Stack(int size) { void push(int x); int pop();
/// }". Errors point into the text, which starts at `where`.
Signature parse_signature(std::string_view text, const Location& where = {});

/// The type that a declaration in any language names: `Option<Box<ListNode>>`, `List[List[int]]`. Its kind is
/// `any` unless the text says more.
Type type_in_source(std::string_view text);
/// With a blank for each character that is not part of a name.
std::string words_only(std::string_view text);

std::string to_string(Type type);
std::string to_string(const Signature& signature);

/// Whether two names are the same but for case and underscores: findMinStep and find_min_step.
bool same_name(std::string_view left, std::string_view right);

}  // namespace judge::functions
