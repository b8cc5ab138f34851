#pragma once

#include <optional>

#include "base/blob.hpp"
#include "compare/difference.hpp"
#include "compare/options.hpp"

namespace judge::compare {

/// Whether to look for the cause of a difference, which may read both texts several times more.
enum class Hints { wanted, unwanted };

/// Nothing if the output matches the answer. The ordered modes read both in flat memory.
/// The caller decodes an answer that has a byte order mark.
std::optional<Difference> compare(const Blob& expected, const Blob& actual, const Options& options,
                                  Hints hints = Hints::wanted);

}  // namespace judge::compare
