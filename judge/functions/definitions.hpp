#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <vector>

#include "program/token_list.hpp"

namespace judge::functions {

using program::Lexeme;
using program::TokenList;

/// A function or method that can be called from outside its file.
struct Definition {
  std::string name;
  std::size_t token = 0;            ///< The index of its name.
  std::vector<std::string> scopes;  ///< The classes, namespaces or packages around it, outermost first.
  bool in_class = false;
  bool takes_self = false;  ///< In Rust and Perl, where that changes the call.
  bool is_generic = false;  ///< Its declaration does not fix the types of its parameters.
  std::size_t fewest_arguments = 0;
  std::size_t most_arguments = std::numeric_limits<std::size_t>::max();

  bool is_in(std::string_view scope) const { return !scopes.empty() && scopes.back() == scope; }
};

std::vector<Definition> find_definitions(const TokenList& tokens, program::Family family);

}  // namespace judge::functions
