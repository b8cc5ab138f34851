#pragma once

#include <vector>

#include "search/corpus.hpp"
#include "search/reference_comparison.hpp"

namespace judge::search {

/// What makes an input that passed worth editing: the branches that it reached in either program and about
/// how often, the kinds of words and numbers in its answer, and how large the answer is for its length.
std::vector<Feature> features_of(const ComparisonResult& compared);

}  // namespace judge::search
