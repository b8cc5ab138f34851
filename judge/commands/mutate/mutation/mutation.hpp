#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "program/language.hpp"

namespace judge::commands::mutate::mutation {

struct Edit {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string text;

  auto operator<=>(const Edit&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// A small change that probably makes a program wrong. It keeps every line's number.
struct Mutation {
  std::vector<Edit> edits;  ///< In order; nearly always just one.
  std::string change;       ///< "< to <="

  std::string applied_to(std::string_view source) const;
  int line_in(std::string_view source) const;  ///< Of the first edit.
};

bool can_mutate(program::Family family);
/// In the order of the source. Comments and strings are left alone. Some will not compile.
std::vector<Mutation> mutations_of(std::string_view source, program::Family family);

}  // namespace judge::commands::mutate::mutation
