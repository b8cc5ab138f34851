#include "compare/prefix.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace judge::compare {
namespace {

// Each of these passes over whole blocks that are equal and leaves the last few bytes to its caller.

std::size_t equal_words(const char* left, const char* right, std::size_t size) {
  std::size_t done = 0;
  while (done + 8 <= size && std::memcmp(left + done, right + done, 8) == 0) done += 8;
  return done;
}

#ifdef __x86_64__

__m128i load_16(const void* bytes) { return _mm_loadu_si128(static_cast<const __m128i*>(bytes)); }
__m128i load_8(const void* bytes) { return _mm_loadl_epi64(static_cast<const __m128i*>(bytes)); }
unsigned equal_bits(__m128i left, __m128i right) { return _mm_movemask_epi8(_mm_cmpeq_epi8(left, right)); }

std::size_t equal_blocks_sse2(const char* left, const char* right, std::size_t size) {
  std::size_t done = 0;
  for (; done + 16 <= size; done += 16) {
    const unsigned equal = equal_bits(load_16(left + done), load_16(right + done));
    if (equal != 0xFFFF) return done + std::countr_one(equal);
  }
  return done;
}

[[gnu::target("avx2")]] std::size_t equal_blocks_avx2(const char* left, const char* right, std::size_t size) {
  std::size_t done = 0;
  for (; done + 32 <= size; done += 32) {
    const unsigned equal = _mm256_movemask_epi8(
        _mm256_cmpeq_epi8(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(left + done)),
                          _mm256_loadu_si256(reinterpret_cast<const __m256i*>(right + done))));
    if (equal != 0xFFFFFFFF) return done + std::countr_one(equal);
  }
  return done;
}

// For each set of bytes to drop from eight, the shuffle that moves the others to the front.
constexpr auto closing_up = [] {
  std::array<std::array<std::uint8_t, 8>, 256> shuffles{};
  for (unsigned dropped = 0; dropped < 256; ++dropped) {
    for (unsigned from = 0, to = 0; from < 8; ++from) {
      if ((dropped >> from & 1) == 0) shuffles[dropped][to++] = static_cast<std::uint8_t>(from);
    }
  }
  return shuffles;
}();

// Squeezes the CRs out of each block, so that the cost does not depend on how short the lines are.
[[gnu::target("avx2,popcnt")]] CrlfPrefix equal_crlf_blocks_avx2(std::string_view crlf, std::string_view lf) {
  CrlfPrefix done;
  while (done.crlf + 17 <= crlf.size() && done.lf + 16 <= lf.size()) {
    const char* block = crlf.data() + done.crlf;
    const unsigned dropped =
        equal_bits(load_16(block), _mm_set1_epi8('\r')) & equal_bits(load_16(block + 1), _mm_set1_epi8('\n'));
    for (int half = 0; half < 16; half += 8) {
      const unsigned dropped_here = dropped >> half & 0xFF;
      const int kept = 8 - __builtin_popcount(dropped_here);
      const __m128i squeezed = _mm_shuffle_epi8(load_8(block + half), load_8(&closing_up[dropped_here]));
      if ((~equal_bits(squeezed, load_8(lf.data() + done.lf)) & ((1U << kept) - 1)) != 0) return done;
      done.crlf += 8;
      done.lf += kept;
    }
  }
  return done;
}

#endif

std::size_t equal_blocks(const char* left, const char* right, std::size_t size,
                         [[maybe_unused]] Vectors vectors) {
#ifdef __x86_64__
  if (vectors == Vectors::avx2) return equal_blocks_avx2(left, right, size);
  if (vectors == Vectors::sse2) return equal_blocks_sse2(left, right, size);
#endif
  return equal_words(left, right, size);
}

}  // namespace

Vectors best_vectors() {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx2") ? Vectors::avx2 : Vectors::sse2;
#else
  return Vectors::none;
#endif
}

std::size_t common_prefix(std::string_view left, std::string_view right, Vectors vectors) {
  const std::size_t size = std::min(left.size(), right.size());
  std::size_t done = equal_blocks(left.data(), right.data(), size, vectors);
  while (done < size && left[done] == right[done]) ++done;
  return done;
}

CrlfPrefix common_prefix_but_for_cr(std::string_view crlf, std::string_view lf,
                                    [[maybe_unused]] Vectors vectors) {
  CrlfPrefix done;
#ifdef __x86_64__
  if (vectors == Vectors::avx2) done = equal_crlf_blocks_avx2(crlf, lf);
#endif
  const auto is_crlf_at = [&](std::size_t at) {
    return crlf[at] == '\r' && at + 1 < crlf.size() && crlf[at + 1] == '\n';
  };
  if (done.crlf > 0 && is_crlf_at(done.crlf - 1)) --done.crlf;  // A block ended between a CR and its LF.
  while (done.crlf < crlf.size() && done.lf < lf.size()) {
    const std::size_t next = done.crlf + (is_crlf_at(done.crlf) ? 1 : 0);
    if (crlf[next] != lf[done.lf]) break;
    done = {next + 1, done.lf + 1};
  }
  return done;
}

}  // namespace judge::compare
