#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/description.hpp"
#include "input/search/dictionary.hpp"
#include "input/search/subtests.hpp"

namespace judge::input {

/// Makes inputs for searches, afresh or from known ones. Each is strictly valid, and a function of the
/// arguments alone. Unlike those of Description::generate, its bytes may change from one release to the next.
/// Immutable, cheap to copy, thread-safe.
class Editor {
 public:
  explicit Editor(const Description& description, Dictionary dictionary = {});

  /// A random input, with likely values mixed in. `size` also governs numbers that bound others, such as a
  /// count of vertices. `number_size` does the same for all the rest. Throws an Error if no input is found.
  std::string draw(std::uint64_t seed, Size size, Size number_size = Size::max()) const;
  /// About `most` sub-tests of that size in one input, as far as the description allows. Without sub-tests,
  /// it is the input that `draw` gives.
  Packed draw_packed(std::uint64_t seed, Size size, std::size_t most, Size number_size = Size::max()) const;

  /// The input with a few random changes, among them parts of `other` if that is given. Both are read
  /// leniently. Nothing if the input is invalid, or no change left it valid.
  std::optional<std::string> edit(std::string_view input, std::uint64_t seed,
                                  std::string_view other = {}) const;
  /// Likewise, but its counts and lengths stay as they are.
  std::optional<std::string> edit_values(std::string_view input, std::uint64_t seed) const;

  /// By name, all its integers in input order. Counts and permutations are left out.
  using Lists = std::map<std::string, std::vector<Integer>>;
  Lists lists_in(std::string_view input) const;
  /// The input with these values in place of its own, as far as its ranges and traits allow.
  std::optional<std::string> with_lists(std::string_view input, const Lists& lists) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace judge::input
