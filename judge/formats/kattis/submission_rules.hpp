#pragma once

#include "formats/kattis/package.hpp"

namespace judge::formats::kattis {

/// Gives a submission the demands of 2025-09: its folder's defaults, and each part of submissions.yaml
/// (`rules`) that matches it. Also sets its language, its entry point and its say in the time limit.
void apply_submission_rules(const Problem& problem, const YamlNode& rules, Solution& solution);

/// Warns of each part of submissions.yaml that demands nothing: a misspelt key, or a pattern that matches no
/// case or none of the `submissions`.
void warn_of_idle_rules(Package& package, const YamlNode& rules, const std::vector<std::string>& submissions);

/// The rule that each of the cases that `pattern` covers has one of these verdicts.
CaseRule rule_over(const Problem& problem, const std::string& pattern, std::vector<Verdict> permitted = {});

}  // namespace judge::formats::kattis
