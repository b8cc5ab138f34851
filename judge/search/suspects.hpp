#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <span>

#include "grade/grade_case.hpp"
#include "search/input_source.hpp"

// The search of `mutate` and `harden`: many programs that may be wrong, on the same inputs.
namespace judge::search {

/// An input on which a program fails every time.
struct ProvenFailure {
  grade::ReadyCase ready;
  grade::CaseResult result;
};

/// A program that passes the cases, and may be wrong all the same.
struct Suspect {
  grade::BuiltSolution built;
  std::optional<ProvenFailure> counterexample;
  std::size_t inputs_tried = 0;
};

/// Gives each suspect that fails some input a counterexample. They take turns in small groups, and the
/// reference answers each input once for a group. A turn ends with its part of the budget, after
/// `most_inputs`, or when all have failed. The result is that of the turn that got furthest.
SearchResult refute_each(const grade::Context& context, std::span<Suspect> suspects, SourceOptions inputs,
                         Observer& observer,
                         std::size_t most_inputs = std::numeric_limits<std::size_t>::max());

/// A counterexample, if the program would fail on this case whenever it is judged. Several ordinary runs
/// decide, since a program that reads stray memory may fail only now and then, and a time-out must be a clear
/// one.
std::optional<ProvenFailure> prove_failure(const grade::Context& context, grade::Worker& worker,
                                           const grade::BuiltSolution& built, const grade::ReadyCase& ready);

/// Long enough for a program that does about what the reference did in the given time.
Duration brief_limit(Duration reference_time);

}  // namespace judge::search
