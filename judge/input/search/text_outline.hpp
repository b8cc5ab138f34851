#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::input::search {

/// What an input with no description seems to be made of.
struct TextOutline {
  struct Word {
    std::string text;
    std::size_t line = 0;
    std::optional<std::int64_t> number;
    bool is_fixed = false;               ///< A count, or the kind of a query.
    std::optional<std::size_t> at_most;  ///< The word that it never exceeds, as a position does n.
    bool at_least_previous = false;      ///< Like r after l.
  };
  struct Part {
    std::size_t word = 0;
    std::size_t character = std::string::npos;  ///< Or the whole word.
  };
  /// Things that can be deleted one by one: lines, columns or sub-tests.
  struct List {
    std::optional<std::size_t> count;  ///< The word that counts them.
    std::vector<std::vector<Part>> units;
  };

  std::vector<Word> words;
  std::vector<List> lists;  ///< Outer ones first.
};

/// Takes a number for a count where that many lines, words or characters follow. If there is no count at all,
/// every line, word and character may go.
TextOutline outline_of_text(std::string_view text);

}  // namespace judge::input::search
