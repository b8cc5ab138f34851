#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "problem/problem.hpp"

namespace judge::commands::harden {

/// Where a case can cost a solution something: a subtask, by its index among the groups, or else the whole
/// problem.
using Scope = std::optional<std::size_t>;
using Groups = std::set<std::size_t>;  ///< Those in which a solution fails some case.

std::vector<Scope> scopes_of(const Problem& problem);
bool is_expected_to_fail(const Expectation& expected);
/// Whether only a verdict among these would meet the expectation, or else whether one of them would.
bool expects_only(const Expectation& expected, const std::vector<Verdict>& verdicts);
bool allows_one_of(const Expectation& expected, const std::vector<Verdict>& verdicts);

/// It still passes the scope, and nothing says that it should.
bool needs_search(const Problem& problem, const Expectation& expected, const Groups& failed, Scope scope);
/// It passes everything, or more than is expected of it.
bool survives(const Problem& problem, const Expectation& expected, const Groups& failed);

}  // namespace judge::commands::harden
