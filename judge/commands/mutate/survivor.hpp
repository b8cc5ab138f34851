#pragma once

#include <optional>

#include "commands/mutate/mutate.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::mutate {

/// A mutant that passes every case.
struct Survivor {
  Mutant* mutant;
  grade::BuiltSolution built;
  Duration spent{};  ///< On running it in the search.
};

/// A witness, if the input would kill the mutant whenever it is judged. Ordinary runs decide, and several,
/// since a mutant that reads stray memory may fail only now and then.
std::optional<Witness> prove(const grade::Context& context, grade::Worker& worker,
                             const grade::BuiltSolution& mutant, const grade::ReadyCase& ready);

}  // namespace judge::commands::mutate
