#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "base/blob.hpp"
#include "input/size.hpp"
#include "problem/case.hpp"

namespace judge::search {

/// An input of a search, and where it came from.
struct Candidate {
  Blob input;
  std::optional<std::uint64_t> seed;  ///< Set if `judge gen` or the generator makes it again from this.
  std::optional<input::Size> size;    ///< As `judge gen` takes it.
  std::uint64_t scale = 1;            ///< The size, or for other inputs a figure on about the same scale.
  std::string origin;                 ///< "ascending, n=200000", "an edit of sample/1"
  const Case* test = nullptr;         ///< Set for a stored case.
  std::size_t subtests = 0;           ///< If several were packed into it, how many.
  bool is_edit_of_kept = false;
  std::size_t strategy = 0;  ///< For its source's own use.
  std::uint64_t run = 0;     ///< Its place in the order of the search, which sets it.

  /// Whether it is short enough to be traced and edited over and over.
  bool is_small() const { return input.size() <= 8 * 1024UL && subtests == 0; }
};

}  // namespace judge::search
