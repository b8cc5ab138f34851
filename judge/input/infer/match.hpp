#pragma once

#include <bitset>
#include <cstdint>
#include <limits>
#include <set>

#include "input/infer/shape.hpp"

namespace judge::input::infer {

/// Stands for an empty text, whose line would be blank.
inline constexpr std::string_view empty_text = "\x01";

/// A sample's lines that are not blank. They point into its text.
struct SampleLines {
  struct Line {
    std::string_view text;
    std::uint32_t words = 0;
    std::uint32_t number = 0;  ///< From 1.
  };

  explicit SampleLines(std::string_view text);

  std::vector<Line> lines;
};

/// How far a shape got with a sample.
struct Match {
  enum class Kind {
    whole,
    unfinished,  ///< The steps ran out before the lines did, or inside a block.
    failed,
  };

  Kind kind = Kind::failed;
  std::size_t line = 0;      ///< The next one to read.
  bool skipped_end = false;  ///< The last steps lie in a block that is not repeated in this sample.
  std::vector<std::optional<Number>> values;  ///< The latest of each variable.
  std::vector<std::size_t> whole_lines;       ///< Those that the last variable took as text.
  std::size_t work = 0;
};

/// What the samples hold for one variable.
struct Seen {
  static constexpr std::size_t most_words = 8;

  std::size_t values = 0;
  std::size_t numbers = 0;  ///< Those of the values that are spelt as numbers are.
  Number lowest = std::numeric_limits<Number>::infinity();
  Number highest = -std::numeric_limits<Number>::infinity();
  std::size_t decimals = 0;
  std::size_t shortest = std::numeric_limits<std::size_t>::max();  ///< In characters.
  std::size_t longest = 0;
  std::size_t most_on_line = 0;
  std::bitset<256> characters;
  std::set<std::string, std::less<>> words;  ///< The first few different ones.
  std::vector<int> never_above;              ///< Earlier variables that no value exceeds.
  std::vector<int> as_long_as;               ///< Earlier variables that are the length of every value.
};

struct Observations {
  std::vector<Seen> variables;
  std::size_t most_repetitions = 1;  ///< Of a block without a count.
};

Match match(const Shape& shape, const SampleLines& sample);
bool fits_all(const Shape& shape, const std::vector<SampleLines>& samples);
/// The shape must fit the samples.
Observations observe(const Shape& shape, const std::vector<SampleLines>& samples);

/// The value of a word that is spelt as the notation prints numbers.
std::optional<Number> number_in(std::string_view word);

}  // namespace judge::input::infer
