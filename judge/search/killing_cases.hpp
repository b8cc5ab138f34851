#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "search/suspects.hpp"

namespace judge::search {

/// Makes the counterexamples as small as the time allows.
void shrink_counterexamples(const grade::Context& context, const input::Description& description,
                            std::span<Suspect> suspects, Clock::time_point deadline, Observer& observer);

struct KillingCase {
  grade::ReadyCase ready;
  std::vector<std::size_t> kills;  ///< The suspects that it is kept for, ascending.
};

/// A small set of the counterexamples that stops every suspect that has one. Each is tried on every suspect,
/// which may prove a few more wrong.
std::vector<KillingCase> choose_killing_cases(const grade::Context& context, std::span<Suspect> suspects,
                                              Clock::time_point deadline, Observer& observer);

/// Takes the case that kills the most, or the first of those, again and again. Each kill is then listed once.
std::vector<KillingCase> greedy_cover(std::vector<KillingCase> candidates);

}  // namespace judge::search
