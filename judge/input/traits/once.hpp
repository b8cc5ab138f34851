#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "input/traits/trait.hpp"

namespace judge::input {

struct Drawing;

/// Counts the characters of a `once` trait over one text or many.
struct OnceCheck {
  /// The place in `text` of a character that was seen before.
  std::optional<std::size_t> add(std::string_view text);
  std::optional<char> missing() const;

  std::string_view wanted;
  std::string seen;
};

// Texts are drawn without the characters of a `once` trait, which are put in afterwards.

/// Puts each character of the field's `once` into the text. False if there is no room.
bool place_once(Random& random, const Field& field, std::string& text);
/// Puts each character of the block's `once` into one of the texts just drawn. False at a dead end.
bool place_once(Drawing& drawing, const Block& block);

/// The characters that may stand where `old` does in a text of the field, as far as its classes tell.
std::string replacements_for(const Field& field, std::string_view text, char old);

inline bool has_character(std::string_view text, char character) {
  return text.find(character) != std::string_view::npos;
}

}  // namespace judge::input
