#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "input/description.hpp"

namespace judge::input {

/// Tries the candidates, in any order or all at once, and names the first that still fails.
/// That one always becomes the best so far.
using FirstFailing = std::function<std::optional<std::size_t>(std::span<const std::string> candidates)>;

struct Shrunk {
  std::string input;       ///< The smallest failing input so far.
  std::size_t runs = 0;    ///< Candidates tried, without those that followed a failing one in its batch.
  std::size_t steps = 0;   ///< Candidates that failed.
  bool exploring = false;  ///< No simple edit helps any more, and smaller inputs are tried at random.
  bool finished = false;   ///< It ran out of things to try, rather than being stopped.
};

struct ShrinkOptions {
  std::size_t batch = 1;  ///< The most candidates in one call. It never changes the result.
  std::size_t max_runs = 30'000;
  std::function<bool(const Shrunk&)> keep_going;  ///< Asked before each candidate is made.
};

/// The smallest input that can be reached from `failing` by way of failing inputs. Every candidate is
/// strictly valid, new, and earlier in enumeration order than the best so far. The description's overrides
/// hold, except that counts and lengths may fall below them. Throws an Error if `failing` is not even
/// leniently valid.
Shrunk shrink(const Description& description, std::string_view failing, const FirstFailing& first_failing,
              const ShrinkOptions& options = {});

/// For lack of a description: deletes lines, columns and sub-tests, keeping what seem to be their counts
/// true, and lowers numbers. A candidate may be invalid all the same, which `first_failing` must judge as
/// well as it can.
Shrunk shrink_text(std::string_view failing, const FirstFailing& first_failing,
                   const ShrinkOptions& options = {});

}  // namespace judge::input
