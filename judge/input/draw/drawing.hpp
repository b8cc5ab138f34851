#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <map>
#include <string>
#include <vector>

#include "input/draw/swarm.hpp"
#include "input/model/domain.hpp"
#include "input/model/key_set.hpp"
#include "input/solve/trim.hpp"

namespace judge::input {

/// Thrown when the input would pass the size limit.
struct TooLarge : std::exception {};

/// The constraint that caused a dead end.
struct DeadEnd {
  Span span;
  const Guard* guard = nullptr;
};

/// The characters that texts take from one class.
struct Alphabet {
  std::string all;
  std::string few;  ///< One to three of them.
};

/// One attempt at an input: what the parts of the generator share.
struct Drawing {
  /// What is taken back, with the values, when a repetition is drawn again.
  struct Usage {
    std::vector<Integer>
        allowances;                  ///< By total: what is neither spent nor held back for later repetitions.
    std::vector<std::size_t> taken;  ///< By field: how much of a list drawn ahead has been used.
    std::int64_t bytes = 0;          ///< An estimate of the printed size.
  };

  Drawing(const Syntax& description, Size input_size, const Style& input_style, std::uint64_t seed);

  /// Uniform after a few dead ends, since the mode may be the cause.
  const Modes& modes_of(const Field& field) const {
    return retries > 2 ? uniform_modes : swarm.fields[field.id];
  }
  /// Returns false, for the caller to pass on.
  bool dead_end(Span span, const Guard* guard = nullptr);
  /// Counts what is about to be drawn. Throws TooLarge.
  void grow(const Integer& count, std::int64_t bytes_each);
  std::size_t effort() const { return cells + trimmer.estimator.work / 2 + values.index_steps / 8; }

  /// How many values above its lowest a count or length may take now.
  std::uint64_t steps();
  /// A count or length from the interval, which is not empty.
  Integer pick_shape(const Interval& feasible);

  const Syntax& syntax;
  Size size;
  const Style& style;
  Random random;
  Swarm swarm;
  Modes uniform_modes;
  Values values;
  Trimmer trimmer;
  std::vector<Interval> targets;  ///< At size max, what the shape numbers aim for.
  Usage usage;

  int retries = 0;  ///< Of the repetition being drawn, or of one around it.
  Progress progress;
  std::size_t cells = 0;  ///< Drawn so far, kept or not.
  Integer most_steps;     ///< The most that a shape number has used.
  DeadEnd last_dead_end;

  std::string withheld;  ///< The `once` characters of the open blocks.
  std::string latest_text;
  std::map<const Piece*, Alphabet> alphabets;
  KeySet seen;  ///< Scratch space for one list at a time.
};

}  // namespace judge::input
