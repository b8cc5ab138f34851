#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace judge::functions {

enum class Kind { nothing, integer, long_integer, real, boolean, character, string, list_node, tree_node };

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

  int changed_index() const { return changed ? static_cast<int>(*changed) : -1; }
};

/// Reads "string[] bomberMan(int n, string[] row)". Errors point into the text, which starts at `where`.
Signature parse_signature(std::string_view text, const Location& where = {});

std::string to_string(Type type);
std::string to_string(const Signature& signature);

/// Whether two names are the same but for case and underscores: findMinStep and find_min_step.
bool same_name(std::string_view left, std::string_view right);

}  // namespace judge::functions
