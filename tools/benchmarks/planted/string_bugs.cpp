#include <algorithm>
#include <array>

#include "bug.hpp"

namespace judge::planted {
namespace {

Ints occurrences(Scanner& in, bool buggy) {
  const std::string_view text = in.word();
  const std::string_view pattern = in.word();
  const std::size_t step = buggy ? pattern.size() : 1;
  Int count = 0;
  for (auto at = text.find(pattern); at != std::string_view::npos; at = text.find(pattern, at + step))
    ++count;
  return {count};
}

Ints contains(Scanner& in, bool buggy) {
  const std::string_view text = in.word();
  const std::string_view pattern = in.word();
  if (!buggy) return {text.find(pattern) != std::string_view::npos};
  std::size_t matched = 0;
  for (const char letter : text) {
    if (letter != pattern[matched]) matched = 0;
    if (letter == pattern[matched] && ++matched == pattern.size()) return {1};
  }
  return {0};
}

Ints longest_palindrome(Scanner& in, bool buggy) {
  const std::string_view text = in.word();
  Int best = 0;
  for (Int centre = 0; centre < 2 * std::ssize(text) - 1; centre += buggy ? 2 : 1) {
    Int left = centre / 2;
    Int right = (centre + 1) / 2;
    for (; left >= 0 && right < std::ssize(text) && text[left] == text[right]; --left) ++right;
    best = std::max(best, right - left - 1);
  }
  return {best};
}

Ints balanced(Scanner& in, bool buggy) {
  in.number();
  Int depth = 0;
  for (const char bracket : in.word()) {
    depth += bracket == '(' ? 1 : -1;
    if (depth < 0 && !buggy) return {0};
  }
  return {depth == 0};
}

Ints longest_without_repeats(Scanner& in, bool buggy) {
  std::array<Int, 26> last_seen{};
  Int best = 0;
  Int start = 0;
  Int end = 0;
  for (const char letter : in.word()) {
    Int& last = last_seen[letter - 'a'];
    if (last > (buggy ? 0 : start)) start = last;
    last = ++end;
    best = std::max(best, end - start);
  }
  return {best};
}

}  // namespace

std::vector<Bug> string_bugs() {
  const std::string text_and_pattern = "s: [a-z]{1..1e4}; p: [a-z]{1..100}";
  return {
      {"strings", "overlapping matches missed", text_and_pattern, occurrences, "aaa\naa\n"},
      {"strings", "matcher never backs up", text_and_pattern, contains, "aaab\naab\n"},
      {"strings", "only odd palindromes", "s: [a-z]{1..1000}", longest_palindrome, "aa\n"},
      {"strings", "brackets only counted", "n: 1..1e5; s: [()]{n}", balanced, "2\n)(\n"},
      {"strings", "window start moves back", "s: [a-z]{1..1e5}", longest_without_repeats, "abba\n"},
  };
}

}  // namespace judge::planted
