#pragma once

#include <optional>

#include "input/infer/infer.hpp"
#include "problem/problem.hpp"

namespace judge::suite {

struct ProblemEvidence {
  input::Evidence evidence;
  std::size_t left_out = 0;  ///< Cases for which there was no room.
};

/// The problem's statement, unless it is a PDF, and `more` and its stored inputs, the smallest first.
/// Throws an Error if even the smallest is too large.
ProblemEvidence evidence_of(const Problem& problem, std::vector<input::Sample> more = {});

/// Nothing if there is nothing to go by, or nothing fits.
std::optional<input::Draft> try_draft(const Problem& problem);

}  // namespace judge::suite
