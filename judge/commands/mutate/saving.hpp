#pragma once

#include "commands/mutate/witnesses.hpp"

namespace judge::commands::mutate {

/// Adds the remedies to the problem's cases and pins them. What the lock already holds is left as it is, so
/// an answer that has moved is still found by `verify`.
void save_remedies(const grade::Context& context, const std::vector<Remedy>& remedies,
                   const std::string& group, MutateResult& result);

}  // namespace judge::commands::mutate
