#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/blob.hpp"
#include "compare/difference.hpp"

namespace judge::grade {

/// A printable part of a text, of a few kilobytes at most. A short text is whole.
struct Excerpt {
  struct Mark {
    std::size_t offset = 0;  ///< In bytes of `text`.
    std::size_t length = 0;
  };

  std::string text;  ///< "..." stands for the parts of a line that are left out.
  std::size_t first_line = 1;
  bool more_lines = false;  ///< Whether lines follow that are left out.
  std::optional<Mark> mark;
};

Excerpt excerpt_of_start(const Blob& text);
/// Of the bytes from `begin`, which starts a line, to `end`. Lines keep their numbers, and `span` may be
/// null.
Excerpt excerpt_within(std::string_view text, std::size_t begin, std::size_t end, const compare::Span* span,
                       bool unclipped);

}  // namespace judge::grade
