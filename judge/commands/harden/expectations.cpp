#include "commands/harden/expectations.hpp"

#include <algorithm>

#include "score/subtasks.hpp"

namespace judge::commands::harden {
namespace {

bool has(const std::vector<Verdict>& verdicts, Verdict verdict) {
  return std::ranges::count(verdicts, verdict) > 0;
}

bool demands_failure(const CaseRule& rule) {
  return (!rule.required.empty() && !has(rule.required, Verdict::accepted)) ||
         (!rule.permitted.empty() && !has(rule.permitted, Verdict::accepted));
}

std::vector<Verdict> failures_named_by(const Expectation& expected) {
  std::vector<Verdict> named = expected.allowed;
  for (const CaseRule& rule : expected.rules) {
    named.insert(named.end(), rule.required.begin(), rule.required.end());
    named.insert(named.end(), rule.permitted.begin(), rule.permitted.end());
  }
  for (const auto& group : expected.groups)
    named.insert(named.end(), group.second.begin(), group.second.end());
  std::erase(named, Verdict::accepted);
  return named;
}

bool passes(const Problem& problem, const Groups& failed, Scope scope) {
  if (!scope) return failed.empty();
  const auto has_failed = [&](std::size_t group) { return failed.contains(group); };
  return !has_failed(*scope) && std::ranges::none_of(score::prerequisites_of(problem, *scope), has_failed);
}

/// What the rules for this subtask say: whether it is to be passed, or nothing.
std::optional<bool> is_to_pass(const Problem& problem, const Expectation& expected, std::size_t subtask) {
  const Group& group = problem.groups[subtask];
  if (const auto named = expected.groups.find(group.name); named != expected.groups.end())
    return has(named->second, Verdict::accepted);
  const auto is_in_group = [&](const std::string& name) {
    return name == group.name || name.starts_with(group.name + "/");
  };
  for (const CaseRule& rule : expected.rules) {
    if (rule.scope.empty() || (rule.scope != group.name && std::ranges::none_of(rule.within, is_in_group)))
      continue;
    if (demands_failure(rule) || (rule.max_score && rule.max_score < group.points)) return false;
    if (rule.permitted == std::vector{Verdict::accepted} || rule.min_score.value_or(0) > 0) return true;
  }
  return std::nullopt;
}

/// Nothing if no highest score is expected of the whole.
std::optional<bool> scores_too_much(const Problem& problem, const Expectation& expected,
                                    const Groups& failed) {
  double points = 0;
  for (const Scope scope : scopes_of(problem)) {
    if (scope && passes(problem, failed, scope)) points += problem.groups[*scope].points.value_or(0);
  }
  for (const CaseRule& rule : expected.rules) {
    if (rule.scope.empty() && rule.max_score) return score::falls_short(*rule.max_score, points);
  }
  return std::nullopt;
}

}  // namespace

std::vector<Scope> scopes_of(const Problem& problem) {
  std::vector<Scope> scopes;
  for (std::size_t group = 0; group < problem.groups.size(); ++group) {
    if (problem.groups[group].points.value_or(0) > 0) scopes.emplace_back(group);
  }
  if (scopes.empty()) scopes.emplace_back();
  return scopes;
}

bool is_expected_to_fail(const Expectation& expected) {
  if (expected.allowed == std::vector{Verdict::compile_error}) return false;
  const auto limits_it = [](const CaseRule& rule) { return demands_failure(rule) || rule.max_score; };
  return expected.partial || (!expected.allowed.empty() && !has(expected.allowed, Verdict::accepted)) ||
         std::ranges::any_of(expected.rules, limits_it) ||
         std::ranges::any_of(expected.groups,
                             [](const auto& group) { return !has(group.second, Verdict::accepted); });
}

bool expects_only(const Expectation& expected, const std::vector<Verdict>& verdicts) {
  const std::vector<Verdict> named = failures_named_by(expected);
  return !named.empty() && std::ranges::all_of(named, [&](Verdict each) { return has(verdicts, each); });
}

bool allows_one_of(const Expectation& expected, const std::vector<Verdict>& verdicts) {
  const std::vector<Verdict> named = failures_named_by(expected);
  return named.empty() || std::ranges::any_of(named, [&](Verdict each) { return has(verdicts, each); });
}

bool needs_search(const Problem& problem, const Expectation& expected, const Groups& failed, Scope scope) {
  if (!passes(problem, failed, scope)) return false;
  if (!scope) return true;
  if (const std::optional<bool> to_pass = is_to_pass(problem, expected, *scope)) return !*to_pass;
  // Where some groups are named, the others may have any verdict.
  return scores_too_much(problem, expected, failed).value_or(expected.groups.empty());
}

bool survives(const Problem& problem, const Expectation& expected, const Groups& failed) {
  const std::vector<Scope> scopes = scopes_of(problem);
  const auto is_passed = [&](Scope scope) { return passes(problem, failed, scope); };
  const auto is_wrongly_passed = [&](Scope scope) {
    return scope && is_passed(scope) && !is_to_pass(problem, expected, *scope).value_or(true);
  };
  return std::ranges::any_of(scopes, is_wrongly_passed) ||
         scores_too_much(problem, expected, failed).value_or(std::ranges::all_of(scopes, is_passed));
}

}  // namespace judge::commands::harden
