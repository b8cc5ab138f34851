#pragma once

#include "input/infer/term.hpp"
#include "input/infer/words.hpp"

/// The grammar of the formulas in a statement. Each function reads the longest that starts at `at`.
///
///     formula   = chain { "or" chain }
///     chain     = list COMPARISON list { COMPARISON list }
///     list      = term { "," ( term | "..." ) }
///     term      = the usual arithmetic, |x|, frac{a}{b}, 2n, sum_{..}^{..} a_i, a_1 + ... + a_n, (x, y)
///     reference = NAME { "_" subscripts | "[" term "]" | ".length" }
namespace judge::input::infer {

struct Parsed {
  std::vector<Term> terms;
  std::size_t end = 0;
};

std::optional<Parsed> parse_reference(Words words, std::size_t at);
std::optional<Parsed> parse_term(Words words, std::size_t at);
/// A term, or a number in words.
std::optional<Parsed> parse_count(Words words, std::size_t at);
/// "x, y and z". A run such as a_1, ..., a_n is one term: run(a_i, a_1, a_n).
std::optional<Parsed> parse_list(Words words, std::size_t at);
/// The comparisons of two terms that all hold. a_1 < ... < a_n is a_i < a_{i+1}.
std::optional<Parsed> parse_formula(Words words, std::size_t at);
/// The two ends of "between 1 and n", "from 1 to n", "[1, n]" or "(1, 2, ..., n)".
std::optional<Parsed> parse_range(Words words, std::size_t at);
/// "0 or 1", "`a`, `b` and `c`", "{-1, 1}". A span such as 'a' to 'z' is span("a", "z").
std::optional<Parsed> parse_choices(Words words, std::size_t at);

/// The position after the bracket that closes the one at `at`.
std::size_t end_of_brackets(Words words, std::size_t at);

}  // namespace judge::input::infer
