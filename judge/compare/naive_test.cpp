// The fast comparer against a slow one that follows the manual word for word.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "compare/compare.hpp"
#include "compare/prefix.hpp"

namespace judge::compare {
namespace {

using Strings = std::vector<std::string>;

bool is_blank(char byte) { return trim({&byte, 1}).empty(); }

// Alternating runs of blanks and of other bytes.
Strings runs_of(const std::string& text) {
  Strings runs;
  for (const char byte : text) {
    if (runs.empty() || is_blank(runs.back()[0]) != is_blank(byte)) runs.emplace_back();
    runs.back() += byte;
  }
  return runs;
}

bool naive_tokens_match(const std::string& left, const std::string& right, const Options& options) {
  const auto is_number = [](const std::string& token) {
    return token.find_first_not_of("0123456789.") == std::string::npos && token != "." &&
           std::count(token.begin(), token.end(), '.') <= 1;
  };
  if (options.tolerance && is_number(left) && is_number(right)) {
    const auto digits = [](const std::string& token) {
      return token.substr(std::min(token.find_first_not_of('0'), token.size()));
    };
    if ((left + right).find('.') == std::string::npos) return digits(left) == digits(right);
    return std::abs(std::stod(left) - std::stod(right)) <=
           *options.tolerance * std::max(1.0, std::stod(left));
  }
  return options.ignore_case ? to_lower(left) == to_lower(right) : left == right;
}

Strings items_of(const std::string& text, Mode mode) {
  if (mode == Mode::exact) return {text};
  Strings items;
  if (mode == Mode::tokens || mode == Mode::unordered_tokens) {
    for (const std::string_view word : split_words(text)) items.emplace_back(word);
    return items;
  }
  for (std::string_view line : split_lines(text)) {
    while (!line.empty() && is_blank(line.back())) line.remove_suffix(1);
    if (!line.empty() || mode == Mode::lines) items.emplace_back(line);
  }
  while (!items.empty() && items.back().empty()) items.pop_back();
  return items;
}

bool naive_match(const std::string& answer, const std::string& output, const Options& options) {
  const auto items_match = [&](const std::string& left, const std::string& right) {
    const Strings wanted = runs_of(left);
    const Strings given = runs_of(right);
    return std::equal(
        wanted.begin(), wanted.end(), given.begin(), given.end(),
        [&](const auto& one, const auto& other) { return naive_tokens_match(one, other, options); });
  };
  const Strings wanted = items_of(answer, options.mode);
  Strings given = items_of(output, options.mode);
  const bool any_order = options.mode == Mode::unordered_lines || options.mode == Mode::unordered_tokens;
  if (wanted.size() != given.size()) return false;
  if (any_order) std::sort(given.begin(), given.end());
  do {
    if (std::equal(wanted.begin(), wanted.end(), given.begin(), items_match)) return true;
  } while (any_order && std::next_permutation(given.begin(), given.end()));
  return false;
}

class TextMaker {
 public:
  std::size_t below(std::size_t count) { return random_() % count; }

  Strings pieces(std::size_t tokens) {
    Strings made;
    while (made.size() < 2 * tokens) made.push_back(piece(made.size()));
    return made;
  }

  // Something near the original, so that matches and mismatches are both common.
  std::string edited(Strings pieces, bool shuffle) {
    for (std::size_t edits = pieces.empty() ? 0 : below(3); edits > 0; --edits) {
      const std::size_t at = below(pieces.size());
      pieces[at] = below(8) == 0 ? "" : piece(at);
    }
    for (std::size_t at = 2; shuffle && at < pieces.size(); at += 2) {
      std::swap(pieces[at], pieces[2 * below(at / 2 + 1)]);
    }
    const std::string text = join(pieces, "");
    return below(3) == 0 ? replace_all(text, "\n", "\r\n") : text;
  }

 private:
  std::string piece(std::size_t position) {
    const Strings& choices = position % 2 == 0 ? tokens_ : gaps_;
    return choices[below(choices.size())];
  }

  std::mt19937 random_{7};
  Strings tokens_ = {
      "1", "01", "1.0", "1.1", "1.2", "1.3", "0.9", "2", "a", "A", "abcdefghijklmnopqrstuvwxyz"};
  Strings gaps_ = {" ", " ", "\n", "\n", "\n", "\r\n", " \n", "\n\n", "\n ", "\t", "\r", "\f"};
};

TEST(CompareProperty, AgreesWithTheNaiveComparer) {
  TextMaker maker;
  int matched = 0;
  constexpr int rounds = 10'000;
  for (int round = 0; round < rounds; ++round) {
    Options options{.mode = static_cast<Mode>(round % 5), .ignore_case = maker.below(2) == 0};
    if (maker.below(2) == 0) options.tolerance = 0.157;
    const bool any_order = options.mode >= Mode::unordered_lines;
    const Strings pieces = maker.pieces(maker.below(any_order ? 6 : 30));
    std::string answer = join(pieces, "");
    std::string output = maker.edited(pieces, any_order);
    if (maker.below(2) == 0) std::swap(answer, output);

    const auto difference = compare(Blob(answer), Blob(output), options);

    ASSERT_EQ(!difference, naive_match(answer, output, options))
        << to_string(options.mode) << "\n[" << printable(answer) << "]\n[" << printable(output) << "]";
    if (!difference) {
      ++matched;
      continue;
    }
    ASSERT_LE(difference->expected.offset + difference->expected.length, answer.size());
    ASSERT_LE(difference->actual.offset + difference->actual.length, output.size());
    ASSERT_EQ(difference->message.find('\n'), std::string::npos);
  }
  EXPECT_GT(matched, rounds / 4);
  EXPECT_LT(matched, rounds * 3 / 4);
}

TEST(CompareProperty, EveryInstructionSetFindsTheSamePrefixes) {
  TextMaker maker;
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (std::size_t size = maker.below(200); size > 0; --size) text += "ab\r\n"[maker.below(4)];
    std::string same = text;
    std::string lf = replace_all(text, "\r\n", "\n");
    const std::size_t changed = maker.below(text.size() + 1);
    same.insert(changed, "x");
    const std::size_t cut = maker.below(lf.size() + 1);
    lf.insert(cut, "x");

    const CrlfPrefix portable = common_prefix_but_for_cr(text, lf, Vectors::none);
    ASSERT_EQ(portable.lf, cut);
    for (const Vectors vectors : {Vectors::none, Vectors::sse2, Vectors::avx2}) {
      if (vectors > best_vectors()) continue;
      ASSERT_EQ(common_prefix(text, same, vectors), changed);
      ASSERT_EQ(common_prefix_but_for_cr(text, lf, vectors), portable);
    }
  }
}

}  // namespace
}  // namespace judge::compare
