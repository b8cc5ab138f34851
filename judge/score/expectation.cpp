#include "score/expectation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace judge::score {
namespace {

using Complaint = std::optional<std::string>;

bool lists_verdict(const std::vector<Verdict>& verdicts, Verdict verdict) {
  return std::find(verdicts.begin(), verdicts.end(), verdict) != verdicts.end();
}

std::string any_of_verdicts(const std::vector<Verdict>& verdicts) {
  std::vector<std::string> codes;
  codes.reserve(verdicts.size());
  for (const Verdict verdict : verdicts) codes.emplace_back(judge::to_string(verdict));
  return join(codes, " or ");
}

std::string scope_suffix(const CaseRule& rule) { return rule.scope.empty() ? "" : " in " + rule.scope; }

Complaint broken_by_cases(const CaseRule& rule, const Problem& problem,
                          const std::vector<CaseOutcome>& outcomes) {
  const std::set<std::string_view> within(rule.within.begin(), rule.within.end());
  bool has_required = rule.required.empty();
  bool has_message = rule.message.empty();
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    const CaseOutcome& outcome = outcomes[index];
    const std::string& name = problem.cases[index].name;
    if (outcome.verdict == Verdict::skipped || (!rule.scope.empty() && !within.contains(name))) continue;
    if (!rule.permitted.empty() && !lists_verdict(rule.permitted, outcome.verdict)) {
      return fmt::format("expected only {}{}, got {} on {}", any_of_verdicts(rule.permitted),
                         scope_suffix(rule), judge::to_string(outcome.verdict), name);
    }
    has_required = has_required || lists_verdict(rule.required, outcome.verdict);
    has_message = has_message || outcome.message.find(rule.message) != std::string::npos;
  }
  if (!has_required) {
    return fmt::format("expected {} on some case{}, got none", any_of_verdicts(rule.required),
                       scope_suffix(rule));
  }
  if (!has_message) {
    return fmt::format("expected the checker to say \"{}\" of some case{}", rule.message, scope_suffix(rule));
  }
  return std::nullopt;
}

Complaint broken_by_score(const CaseRule& rule, const Score& total) {
  std::vector<double> scores;
  for (const GroupScore& group : total.groups) {
    if (std::count(rule.within.begin(), rule.within.end(), group.name) > 0) scores.push_back(group.score);
  }
  if (rule.min_score && !total.score) return "expected a score, but the problem gives no points";
  if (scores.empty() && total.score) scores.push_back(*total.score);
  for (const double score : scores) {
    const bool low = rule.min_score && falls_short(score, *rule.min_score);
    const bool high = rule.max_score && falls_short(*rule.max_score, score);
    if (!low && !high) continue;
    const char* bound = rule.min_score == rule.max_score ? "" : low ? "at least " : "at most ";
    return fmt::format("expected a score of {}{:g}{}, got {:g}", bound,
                       low ? *rule.min_score : *rule.max_score, scope_suffix(rule), score);
  }
  return std::nullopt;
}

Complaint broken_by_group(const std::string& group, const std::vector<Verdict>& allowed,
                          const Problem& problem, const std::vector<CaseOutcome>& outcomes) {
  std::optional<Verdict> verdict;
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    const Case& test = problem.cases[index];
    if (test.reference_only || problem.groups[test.group].name != group || (verdict && is_failure(*verdict)))
      continue;
    if (!verdict || outcomes[index].verdict != Verdict::skipped) verdict = outcomes[index].verdict;
  }
  if (verdict && lists_verdict(allowed, *verdict)) return std::nullopt;
  return fmt::format(
      "expected {} in {}, {}", any_of_verdicts(allowed), group,
      verdict ? fmt::format("got {}", judge::to_string(*verdict)) : "but no case is in that group");
}

bool has_best_score(const Problem& problem, const Score& total) {
  if (!total.score || !total.max_score) return false;
  return problem.scoring.lower_is_better ? !falls_short(*total.max_score, *total.score)
                                         : !falls_short(*total.score, *total.max_score);
}

/// No jury expects these unless it says so.
bool was_not_judged(Verdict verdict) {
  return verdict == Verdict::compile_error || verdict == Verdict::judge_error || verdict == Verdict::skipped;
}

}  // namespace

std::string to_string(const Expectation& expected) {
  if (!expected.label.empty()) return expected.label;
  if (expected.partial) return "partial score";
  return expected.allowed.empty() ? "any verdict" : any_of_verdicts(expected.allowed);
}

std::optional<std::string> unmet_expectation(const Expectation& expected, const Problem& problem,
                                             const std::vector<CaseOutcome>& outcomes, const Score& total) {
  if (!lists_verdict(expected.allowed, total.verdict)) {
    const bool excused = expected.allowed.empty() ||
                         (expected.otherwise && !broken_by_cases(*expected.otherwise, problem, outcomes));
    if (!excused || was_not_judged(total.verdict)) {
      return fmt::format("expected {}, got {}", to_string(expected), judge::to_string(total.verdict));
    }
  }
  if (expected.partial && has_best_score(problem, total)) {
    return fmt::format("expected a partial score, got the full {:g}", *total.score);
  }
  for (const auto& [group, allowed] : expected.groups) {
    if (Complaint complaint = broken_by_group(group, allowed, problem, outcomes)) return complaint;
  }
  for (const CaseRule& rule : expected.rules) {
    if (Complaint complaint = broken_by_cases(rule, problem, outcomes)) return complaint;
    if (Complaint complaint = broken_by_score(rule, total)) return complaint;
  }
  return std::nullopt;
}

bool needs_moot_cases(const Expectation& expected, Verdict failure) {
  if (!expected.groups.empty() || (expected.otherwise && !lists_verdict(expected.allowed, failure)))
    return true;
  return std::any_of(expected.rules.begin(), expected.rules.end(), [](const CaseRule& rule) {
    return !rule.permitted.empty() || !rule.required.empty() || !rule.message.empty();
  });
}

}  // namespace judge::score
