#include "formats/kattis/submission_rules.hpp"

#include <algorithm>

#include "formats/kattis/glob.hpp"
#include "formats/kattis/language.hpp"
#include "formats/kattis/verdicts.hpp"

namespace judge::formats::kattis {
namespace {

/// A rule as submissions.yaml puts it.
struct Demand {
  CaseRule rule;
  std::string label;
  std::optional<bool> bounds_time_limit;
};

std::vector<Verdict> verdicts_at(const YamlNode& node) {
  std::vector<Verdict> all;
  for (const std::string& word : arguments_in(node)) {
    const std::vector<Verdict> verdicts = verdicts_named(word);
    if (verdicts.empty()) throw node.error("unknown verdict", "choose among AC, WA, TLE and RTE");
    for (const Verdict verdict : verdicts) {
      if (std::find(all.begin(), all.end(), verdict) == all.end()) all.push_back(verdict);
    }
  }
  return all;
}

Demand default_demand(const std::string& folder) {
  Demand demand{.rule = {.required = verdicts_named(folder)}, .label = label_for({folder})};
  if (demand.rule.required.empty() || folder == "rejected") return demand;
  demand.rule.permitted = {Verdict::accepted};
  if (folder == "accepted") {
    demand.rule.required.clear();
  } else {
    demand.rule.permitted.insert(demand.rule.permitted.end(), demand.rule.required.begin(),
                                 demand.rule.required.end());
  }
  return demand;
}

bool apply_demand_key(const YamlEntry& entry, Demand& demand) {
  const std::string& key = entry.key.text();
  const YamlNode& value = entry.value;
  if (key == "permitted") {
    demand.rule.permitted = verdicts_at(value);
    if (demand.rule.required.empty()) demand.label = label_for(arguments_in(value));
  } else if (key == "required") {
    demand.rule.required = verdicts_at(value);
    demand.label = label_for(arguments_in(value));
  } else if (key == "score") {
    const std::vector<YamlNode> ends = value.one_or_many();
    if (ends.empty() || ends.size() > 2) throw value.error("a score is one number or a list of two");
    demand.rule.min_score = ends.front().number();
    demand.rule.max_score = ends.back().number();
  } else if (key == "message") {
    demand.rule.message = value.text();
  } else if (key == "use_for_time_limit") {
    if (value.text() == "upper" && demand.rule.required.empty()) demand.rule.required = {Verdict::time_limit};
    if (value.text() == "lower" && demand.rule.permitted.empty())
      demand.rule.permitted = {Verdict::accepted, Verdict::wrong_answer, Verdict::runtime_error,
                               Verdict::memory_limit, Verdict::output_limit};
    demand.bounds_time_limit = value.text() == "lower";
    if (value.text() != "lower" && value.text() != "upper" && value.boolean())
      demand.bounds_time_limit.reset();
  } else {
    return false;
  }
  return true;
}

void add_demand(const Demand& demand, Solution& solution) {
  const CaseRule& rule = demand.rule;
  const bool forbids_timeout =
      !rule.permitted.empty() &&
      std::count(rule.permitted.begin(), rule.permitted.end(), Verdict::time_limit) == 0;
  if (rule.scope.empty()) {
    if (demand.bounds_time_limit.value_or(forbids_timeout)) solution.sets_time_limit = true;
    if (solution.expected.label.empty()) solution.expected.label = demand.label;
  } else if (demand.bounds_time_limit.value_or(forbids_timeout)) {
    solution.timed_cases.insert(solution.timed_cases.end(), rule.within.begin(), rule.within.end());
  }
  if (!rule.permitted.empty() || !rule.required.empty() || rule.min_score || !rule.message.empty()) {
    solution.expected.rules.push_back(rule);
  }
}

/// Returns `demand` with the keys of `node`; the demands on some cases only are added at once.
Demand read_demand(const Problem& problem, const YamlNode& node, Demand demand, Solution& solution) {
  for (const YamlEntry& entry : node.entries()) {
    const std::string& key = entry.key.text();
    if (entry.value.is_null() || apply_demand_key(entry, demand)) continue;
    if (key == "language") {
      solution.source.language = language_of_code(entry.value.text(), solution.source.language);
    } else if (key == "entrypoint") {
      solution.source.entry_point = entry.value.text();
    } else if (entry.value.is_map() && key != "authors") {
      add_demand(read_demand(problem, entry.value, {.rule = rule_over(problem, key)}, solution), solution);
    }
  }
  return demand;
}

void warn_of_idle_keys(Package& package, const YamlNode& demand) {
  std::vector<std::string> known = {"language", "entrypoint", "authors", "model_solution",    "permitted",
                                    "required", "score",      "message", "use_for_time_limit"};
  for (const YamlEntry& entry : demand.entries()) {
    const std::string& key = entry.key.text();
    if (!entry.value.is_map() || key == "authors") continue;
    known.push_back(key);
    if (rule_over(package.problem, key).within.empty())
      package.warn(entry.key.where(), "this matches no case");
    warn_of_idle_keys(package, entry.value);
  }
  package.warn_of_unknown_keys(demand, known);
}

}  // namespace

void warn_of_idle_rules(Package& package, const YamlNode& rules,
                        const std::vector<std::string>& submissions) {
  for (const YamlEntry& entry : rules.entries()) {
    const std::string& pattern = entry.key.text();
    const auto matches = [&](const std::string& name) { return glob_covers(pattern, name); };
    // The defaults of a standard folder may be restated while it is empty.
    if (verdicts_named(pattern).empty() && std::ranges::none_of(submissions, matches))
      package.warn(entry.key.where(), "this matches no submission");
    warn_of_idle_keys(package, entry.value);
  }
}

CaseRule rule_over(const Problem& problem, const std::string& pattern, std::vector<Verdict> permitted) {
  CaseRule rule{.scope = pattern, .permitted = std::move(permitted)};
  for (const Case& test : problem.cases) {
    if (glob_covers(pattern, test.name)) rule.within.push_back(test.name);
  }
  // A score demanded of `secret` is one of the total, not of each group in it.
  if (glob_covers(pattern, "secret")) return rule;
  for (const Group& group : problem.groups) {
    if (glob_covers(pattern, group.name)) rule.within.push_back(group.name);
  }
  return rule;
}

void apply_submission_rules(const Problem& problem, const YamlNode& rules, Solution& solution) {
  const std::string folder = fs::path(solution.name).parent_path().string();
  solution.expected = {.allowed = {}, .partial = folder == "partially_accepted"};
  Demand by_folder = default_demand(folder);
  if (const YamlNode* own = rules.is_map() ? rules.find(folder) : nullptr) {
    by_folder = read_demand(problem, *own, by_folder, solution);
  }
  add_demand(by_folder, solution);
  for (const YamlEntry& entry : rules.entries()) {
    if (entry.key.text() != folder && glob_covers(entry.key.text(), solution.name)) {
      add_demand(read_demand(problem, entry.value, {}, solution), solution);
    }
  }
  Expectation& expected = solution.expected;
  if (expected.label.empty() && !expected.partial && !expected.rules.empty()) expected.label = "as listed";
}

}  // namespace judge::formats::kattis
