#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace judge::input {

struct Sample {
  std::string name;  ///< For errors.
  std::string text;
};

/// What is known of a problem. Either part may be empty.
struct Evidence {
  std::string statement;  ///< Copied from a browser, or Markdown, LaTeX or HTML.
  std::vector<Sample> samples;
  bool has_arguments = false;  ///< The samples are a function's arguments, as in "nums = [1,2], k = 3".
};

/// A description that was worked out, not written.
struct Draft {
  std::string description;           ///< With comments on what is guessed and what is unread.
  std::vector<std::string> guessed;  ///< Names whose values the statement did not settle.
  std::vector<std::string> unread;   ///< Sentences that may constrain the input, and were not used.
  std::size_t samples = 0;           ///< That it was checked against.
  std::string tolerance;             ///< That the statement grants, such as "1e-6".
  bool ignore_case = false;

  bool is_exact() const { return guessed.empty() && unread.empty(); }
};

/// The samples may have this many bytes in all.
inline constexpr std::size_t most_sample_bytes = 16 << 20;

/// The draft accepts every sample, those of the statement too. Throws an Error if there is nothing to go by,
/// or too much, or if nothing fits.
Draft infer_description(const Evidence& evidence);

}  // namespace judge::input
