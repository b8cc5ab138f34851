#include "score/group_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <initializer_list>
#include <numeric>

#include "base/text.hpp"

namespace judge::score {
namespace {

struct Graded {
  Verdict verdict = Verdict::skipped;
  double score = 0;
};

/// The last of the choices among the flags, or else the first choice.
std::string_view chosen_flag(const GraderRules& rules, std::initializer_list<std::string_view> choices) {
  const auto last =
      std::find_first_of(rules.flags.rbegin(), rules.flags.rend(), choices.begin(), choices.end());
  return last == rules.flags.rend() ? *choices.begin() : std::string_view(*last);
}

bool has_grader_flag(const GraderRules& rules, std::string_view flag) {
  return std::find(rules.flags.begin(), rules.flags.end(), flag) != rules.flags.end();
}

std::string_view verdict_mode(const GraderRules& rules) {
  return chosen_flag(rules, {"worst_error", "no_errors", "first_error", "always_accept"});
}

bool any_child_has(const std::vector<Graded>& children, Verdict verdict) {
  return std::any_of(children.begin(), children.end(),
                     [&](const Graded& child) { return child.verdict == verdict; });
}

Verdict default_verdict(const GraderRules& rules, const std::vector<Graded>& children) {
  const std::string_view mode = verdict_mode(rules);
  if (mode == "always_accept") return Verdict::accepted;
  if (has_grader_flag(rules, "accept_if_any_accepted") && any_child_has(children, Verdict::accepted)) {
    return Verdict::accepted;
  }
  if (mode != "first_error") {
    for (const Verdict worst : {Verdict::runtime_error, Verdict::memory_limit, Verdict::time_limit,
                                Verdict::output_limit, Verdict::wrong_answer}) {
      if (any_child_has(children, worst)) return worst;
    }
  }
  for (const Graded& child : children) {
    if (is_failure(child.verdict)) return child.verdict;
  }
  return any_child_has(children, Verdict::accepted) ? Verdict::accepted : Verdict::skipped;
}

double default_score(const GraderRules& rules, const std::vector<Graded>& children) {
  std::vector<double> scores;
  scores.reserve(children.size());
  for (const Graded& child : children) scores.push_back(child.score);
  const std::string_view mode = chosen_flag(rules, {"sum", "avg", "min", "max"});
  if (mode == "min") return *std::min_element(scores.begin(), scores.end());
  if (mode == "max") return *std::max_element(scores.begin(), scores.end());
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  return mode == "avg" ? sum / static_cast<double>(scores.size()) : sum;
}

/// Graders are told of four verdicts only.
std::string_view grader_code(Verdict verdict) {
  if (verdict == Verdict::runtime_error || verdict == Verdict::memory_limit) return "RTE";
  return verdict == Verdict::output_limit ? "WA" : to_string(verdict);
}

Graded parse_grader_reply(const std::string& reply, const std::vector<Graded>& children) {
  const Error malformed(
      fmt::format("the grader printed \"{}\", not a verdict and a score", printable(clip(trim(reply), 60))));
  const std::vector<std::string_view> words = split_words(reply);
  if (words.size() != 2) throw Error(malformed);
  const std::string number(words[1]);
  char* end = nullptr;
  const double score = std::strtod(number.c_str(), &end);
  const std::optional<Verdict> verdict = parse_verdict(words[0] == "RTE" ? "RE" : words[0]);
  if (*end != '\0' || !std::isfinite(score) || !verdict) throw Error(malformed);
  if (verdict == Verdict::judge_error) throw Error("the grader gave the verdict JE");
  for (const Graded& child : children) {
    if (grader_code(child.verdict) == words[0]) return {child.verdict, score};
  }
  return {*verdict, score};
}

class TreeGrader {
 public:
  TreeGrader(const Problem& problem, const std::vector<CaseOutcome>& outcomes, const RunGrader& run_grader)
      : problem_(problem), outcomes_(outcomes), run_grader_(run_grader), results_(problem.groups.size()) {
    standing_.case_scores.resize(outcomes.size());
  }

  Score finish() && {
    const Graded root = grade_group(0, 0, outcomes_.size());
    standing_.verdict = root.verdict;
    if (problem_.scoring.scored) {
      add_scores(root);
    } else {
      standing_.case_scores.assign(outcomes_.size(), std::nullopt);
    }
    return std::move(standing_);
  }

 private:
  /// The group's cases, with those of the groups below it, are `begin` to `end`.
  Graded grade_group(std::size_t group, std::size_t begin, std::size_t end) {
    const GraderRules& rules = problem_.groups[group].grader;
    std::vector<Graded> children;
    for (std::size_t next = begin; next < end;) {
      const std::size_t first = next++;
      std::size_t child = problem_.cases[first].group;
      if (child == group) {
        children.push_back(grade_case(first, rules));
      } else {
        while (problem_.groups[child].parent.value_or(group) != group) child = *problem_.groups[child].parent;
        while (next < end && lies_within(problem_, problem_.cases[next].group, child)) ++next;
        children.push_back(grade_group(child, first, next));
      }
      if (rules.stop_at_failure && is_failure(children.back().verdict)) break;
    }
    return results_[group] = combine(group, std::move(children));
  }

  Graded grade_case(std::size_t index, const GraderRules& rules) {
    const CaseOutcome& outcome = outcomes_[index];
    if (outcome.verdict == Verdict::skipped) return {};
    const double score = outcome.verdict == Verdict::accepted
                             ? outcome.score.value_or(rules.accept_score * outcome.multiplier.value_or(1))
                             : rules.reject_score;
    standing_.case_scores[index] = score;
    return {outcome.verdict, score};
  }

  Graded combine(std::size_t group, std::vector<Graded> children) {
    const auto was_checked = [](const Graded& child) { return child.verdict != Verdict::skipped; };
    if (std::none_of(children.begin(), children.end(), was_checked)) return {};
    if (any_child_has(children, Verdict::judge_error)) return {Verdict::judge_error};
    const GraderRules& rules = problem_.groups[group].grader;
    if (rules.custom) return ask_grader(rules, children);
    if (group == 0 && has_grader_flag(rules, "ignore_sample") && was_checked(children.back())) {
      children.erase(children.begin(), children.end() - 1);
    }
    return {default_verdict(rules, children), default_score(rules, children)};
  }

  Graded ask_grader(const GraderRules& rules, const std::vector<Graded>& children) {
    std::string lines;
    for (const Graded& child : children) {
      if (child.verdict == Verdict::skipped) continue;
      lines += fmt::format("{} {}\n", grader_code(child.verdict), child.score);
    }
    try {
      if (!run_grader_ || !problem_.scoring.grader) throw Error("grading is custom, but there is no grader");
      return parse_grader_reply(run_grader_(rules.flags, lines), children);
    } catch (const Error& error) {
      if (standing_.message.empty()) standing_.message = error.what();
      return {Verdict::judge_error};
    }
  }

  void add_scores(const Graded& root) {
    const Scoring& scoring = problem_.scoring;
    if (root.verdict == Verdict::accepted) {
      standing_.score = root.score;
    } else if (!scoring.lower_is_better) {
      standing_.score = 0;
    }
    standing_.max_score = scoring.max_score ? scoring.max_score : problem_.groups[0].grader.best_score;
    // The subtasks are the groups directly below `secret`.
    for (std::size_t index = 0; index < problem_.groups.size(); ++index) {
      const Group& group = problem_.groups[index];
      if (!group.parent || problem_.groups[*group.parent].name != "secret") continue;
      standing_.groups.push_back(
          {group.name, results_[index].verdict, results_[index].score, group.grader.best_score});
    }
  }

  const Problem& problem_;
  const std::vector<CaseOutcome>& outcomes_;
  const RunGrader& run_grader_;
  std::vector<Graded> results_;  ///< For each group.
  Score standing_;
};

}  // namespace

bool lies_within(const Problem& problem, std::size_t group, std::size_t ancestor) {
  std::optional<std::size_t> step = group;
  while (step && *step != ancestor) step = problem.groups[*step].parent;
  return step.has_value();
}

bool fails_with_any_child(const GraderRules& rules) {
  return !rules.custom && verdict_mode(rules) != "always_accept" &&
         !has_grader_flag(rules, "accept_if_any_accepted");
}

Score score_by_graders(const Problem& problem, const std::vector<CaseOutcome>& outcomes,
                       const RunGrader& run_grader) {
  return TreeGrader(problem, outcomes, run_grader).finish();
}

}  // namespace judge::score
