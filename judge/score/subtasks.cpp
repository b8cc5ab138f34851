#include "score/subtasks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "base/text.hpp"

namespace judge::score {
namespace {

double aggregate(Aggregation how, const std::vector<double>& scores) {
  if (scores.empty()) return 0;
  if (how == Aggregation::sum) return std::accumulate(scores.begin(), scores.end(), 0.0);
  return *std::min_element(scores.begin(), scores.end());
}

/// What is wrong with a checker's score by the rules of Kattis 2025-09, or nothing.
std::string_view breach_of_score_rules(const CaseOutcome& outcome, Aggregation how,
                                       std::optional<double> worth) {
  const bool accepted = outcome.verdict == Verdict::accepted;
  if (!outcome.score && !outcome.multiplier) return accepted && !worth ? "gave no score" : "";
  if (!accepted) return "gave a score to an output that it rejected";
  if (how == Aggregation::pass_fail) return "gave a score in a pass-fail group";
  if (outcome.score && outcome.multiplier) return "gave both a score and a multiplier";
  if (outcome.multiplier) {
    if (!worth) return "gave a multiplier where there is no maximum score";
    return *outcome.multiplier < 0 || *outcome.multiplier > 1 ? "gave a multiplier outside 0..1" : "";
  }
  if (*outcome.score < 0) return "gave a negative score";
  return worth && falls_short(*worth, *outcome.score) ? "gave more than the case is worth" : "";
}

class SubtaskScorer {
 public:
  SubtaskScorer(const Problem& problem, const std::vector<CaseOutcome>& outcomes)
      : problem_(problem), outcomes_(outcomes), members_(problem.groups.size()) {
    total_.case_scores.resize(outcomes.size());
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
      const Case& test = problem.cases[index];
      if (!test.reference_only && test.group < members_.size()) members_[test.group].push_back(index);
      if (!is_failure(total_.verdict) && outcomes[index].verdict != Verdict::skipped) {
        total_.verdict = outcomes[index].verdict;
      }
    }
  }

  Score finish() && {
    for (std::size_t group = 0; group < problem_.groups.size(); ++group) {
      if (is_subtask(problem_.groups[group])) total_.groups.push_back(score_group(group));
    }
    if (total_.groups.empty()) {
      add_up_checker_points();
    } else {
      add_up();
    }
    if (!total_.message.empty()) total_.verdict = Verdict::judge_error;
    return std::move(total_);
  }

 private:
  /// The first failure; else AC only if every case was checked.
  Verdict verdict_of(std::size_t group) const {
    Verdict verdict = Verdict::accepted;
    for (const std::size_t index : members_[group]) {
      if (is_failure(outcomes_[index].verdict)) return outcomes_[index].verdict;
      if (outcomes_[index].verdict == Verdict::skipped) verdict = Verdict::skipped;
    }
    return verdict;
  }

  std::optional<double> worth_of(const Case& test) const {
    const Group& group = problem_.groups[test.group];
    if (test.points || !group.points) return test.points;
    if (group.aggregation != Aggregation::sum) return group.points;
    return *group.points / static_cast<double>(members_[test.group].size());
  }

  double score_case(std::size_t index) {
    const Case& test = problem_.cases[index];
    const CaseOutcome& outcome = outcomes_[index];
    const Aggregation how = problem_.groups[test.group].aggregation;
    const std::optional<double> worth = worth_of(test);
    const CheckerScore meaning = problem_.scoring.checker_score;
    if (meaning == CheckerScore::strict_points && total_.message.empty()) {
      const std::string_view breach = breach_of_score_rules(outcome, how, worth);
      if (!breach.empty()) total_.message = fmt::format("on {} the checker {}", test.name, breach);
    }

    if (outcome.verdict != Verdict::accepted) return 0;
    if (!worth) return outcome.score.value_or(0);
    if (how == Aggregation::pass_fail) return *worth;
    double score = outcome.score.value_or(*worth * outcome.multiplier.value_or(1));
    if (outcome.score && meaning == CheckerScore::share && score <= 1) score *= *worth;
    if (outcome.score && meaning == CheckerScore::percent) score *= *worth / 100;
    return std::max(0.0, std::min(score, *worth));
  }

  GroupScore score_group(std::size_t index) {
    const Group& group = problem_.groups[index];
    GroupScore result{.name = group.name, .verdict = verdict_of(index), .max_score = group.points};
    for (const std::size_t needed : prerequisites_of(problem_, index)) {
      const Verdict verdict = verdict_of(needed);
      if (verdict == Verdict::accepted) continue;
      if (is_failure(verdict) || !is_failure(result.verdict)) result.verdict = verdict;
      return result;
    }

    std::vector<double> scores;
    for (const std::size_t member : members_[index]) {
      scores.push_back(score_case(member));
      if (outcomes_[member].verdict != Verdict::skipped) total_.case_scores[member] = scores.back();
    }
    if (scores.empty()) result.verdict = Verdict::skipped;
    result.score = aggregate(group.aggregation, scores);
    // Thirds of 100 must add up to 100 exactly.
    if (group.points && !falls_short(result.score, *group.points)) result.score = *group.points;
    return result;
  }

  /// Without subtasks, the points that a checker gives are summed, and there is no best score.
  void add_up_checker_points() {
    const auto has_points = [](const CaseOutcome& one) {
      return one.score && one.verdict == Verdict::accepted;
    };
    if (problem_.scoring.checker_score != CheckerScore::share || std::ranges::none_of(outcomes_, has_points))
      return;
    total_.score = 0;
    for (std::size_t index = 0; index < outcomes_.size(); ++index) {
      if (outcomes_[index].verdict == Verdict::skipped) continue;
      total_.case_scores[index] = has_points(outcomes_[index]) ? *outcomes_[index].score : 0;
      *total_.score += *total_.case_scores[index];
    }
  }

  void add_up() {
    std::vector<double> scores;
    std::vector<double> maxima;
    bool all_passed = true;
    for (const GroupScore& group : total_.groups) {
      scores.push_back(group.score);
      if (group.max_score) maxima.push_back(*group.max_score);
      all_passed = all_passed && group.verdict == Verdict::accepted;
    }
    const Scoring& scoring = problem_.scoring;
    total_.max_score = scoring.max_score;
    if (!scoring.max_score && maxima.size() == scores.size()) {
      total_.max_score = aggregate(scoring.total, maxima);
    }
    total_.score = aggregate(scoring.total, scores);
    if (scoring.total == Aggregation::pass_fail) {
      total_.score = all_passed ? total_.max_score.value_or(0) : 0;
    }
    if (scoring.checker_score == CheckerScore::strict_points && scoring.max_score && total_.message.empty() &&
        falls_short(*scoring.max_score, *total_.score)) {
      total_.message = fmt::format("the groups give {:g} points, and secret has a max_score of {:g}",
                                   *total_.score, *scoring.max_score);
    }
  }

  const Problem& problem_;
  const std::vector<CaseOutcome>& outcomes_;
  std::vector<std::vector<std::size_t>> members_;  ///< For each group, the cases that count.
  Score total_;
};

}  // namespace

bool is_subtask(const Group& group) { return group.points || group.unbounded; }

bool is_sample_group(const Group& group) {
  const std::string name = to_lower(group.name);
  return group.points.value_or(0) == 0 &&
         (name == "sample" || name == "samples" || name == "example" || name == "examples");
}

std::vector<std::size_t> prerequisites_of(const Problem& problem, std::size_t group) {
  std::set<std::size_t> found;
  std::vector<std::size_t> pending = {group};
  while (!pending.empty()) {
    const Group& dependent = problem.groups[pending.back()];
    pending.pop_back();
    for (const std::string& name : dependent.depends_on) {
      for (std::size_t index = 0; index < problem.groups.size(); ++index) {
        if (problem.groups[index].name == name && found.insert(index).second) pending.push_back(index);
      }
    }
  }
  found.erase(group);
  return {found.begin(), found.end()};
}

Score score_by_subtasks(const Problem& problem, const std::vector<CaseOutcome>& outcomes) {
  return SubtaskScorer(problem, outcomes).finish();
}

}  // namespace judge::score
