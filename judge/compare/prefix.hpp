#pragma once

#include <cstddef>
#include <string_view>

namespace judge::compare {

/// Instruction sets, each implying those before it.
enum class Vectors { none, sse2, avx2 };
Vectors best_vectors();

/// How many bytes at the start of both texts are the same.
std::size_t common_prefix(std::string_view left, std::string_view right, Vectors vectors = best_vectors());

struct CrlfPrefix {
  std::size_t crlf = 0;
  std::size_t lf = 0;
  bool operator==(const CrlfPrefix&) const = default;
};

/// The longest start of `crlf` that is a start of `lf` once each CRLF in it becomes LF: its length in each.
CrlfPrefix common_prefix_but_for_cr(std::string_view crlf, std::string_view lf,
                                    Vectors vectors = best_vectors());

}  // namespace judge::compare
