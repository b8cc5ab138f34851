#include <algorithm>

#include "input/model/evaluate.hpp"

namespace judge::input {

Interval lengths_of(const Option& option, const Values& values) {
  Interval lengths;
  for (const Piece& piece : option.pieces) {
    const Interval range = evaluate(piece.length, values);
    if (range.empty() || range.high < 0) return {0, -1};
    lengths.low += std::max(range.low, Integer());
    lengths.high += range.high;
  }
  return lengths;
}

std::size_t length_of(const Piece& piece, std::size_t spare, const Values& values) {
  const std::size_t least = std::max<std::int64_t>(evaluate(piece.length.low, values).clamped(), 0);
  return piece.length.single ? least : least + spare;
}

std::optional<Mismatch> mismatch(const Option& option, std::string_view text, const Values& values) {
  const Interval lengths = lengths_of(option, values);
  if (!lengths.contains(text.size())) return Mismatch{lengths};
  const std::size_t spare = text.size() - lengths.low.small();
  std::size_t at = 0;
  for (const Piece& piece : option.pieces) {
    const std::size_t start = at;
    for (const std::size_t end = at + length_of(piece, spare, values); at < end; ++at) {
      const bool fits = piece.is_class ? piece.members[static_cast<unsigned char>(text[at])]
                                       : piece.characters[at - start] == text[at];
      if (!fits) return Mismatch{lengths, &piece, at};
    }
  }
  return std::nullopt;
}

}  // namespace judge::input
