#pragma once

#include <string>
#include <vector>

#include "search/input_source.hpp"
#include "search/shrink.hpp"

namespace judge::commands::stress {

/// What is at hand for making smaller inputs. The pointers may be null.
struct ShrinkMeans {
  const input::Description* description = nullptr;
  search::InputSource* further_seeds = nullptr;  ///< A generator's.
  bool may_search_afresh = true;                 ///< False if small inputs have been tried already.
};

/// Whether, with no description, anything can tell that a shrunk text is no valid input.
bool can_shrink_text(const Problem& problem);

/// Shrinks a failure by whatever means there are, and notes what they leave in doubt.
search::ShrinkResult shrink_failure(const search::ReferenceComparison& comparison, const ShrinkMeans& means,
                                    search::ComparisonResult failure, const search::ShrinkLimits& limits,
                                    std::vector<std::string>& notes, Observer& observer);

}  // namespace judge::commands::stress
