#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "grade/context.hpp"
#include "search/candidate.hpp"

namespace judge::search {

/// The problem's cases, but for the reference's own: the stored ones by size, then the generated ones.
std::vector<const Case*> known_cases(const Problem& problem);

/// The case as an input of a search. Nothing if it cannot be made, or if the description does not allow it.
std::optional<Candidate> known_input(const grade::Context& context, grade::Worker& worker, const Case& test,
                                     const input::Description* description);

/// For an input that was not drawn at a size: a figure on about the same scale.
std::uint64_t scale_of(const Blob& input);

}  // namespace judge::search
