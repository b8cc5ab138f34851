#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "problem/verdict.hpp"
#include "program/source.hpp"

namespace judge {

/// A demand on the results of some cases. Whatever is empty demands nothing.
struct CaseRule {
  std::string scope;                ///< As written, for messages: "secret/*-hard". Empty for all cases.
  std::vector<std::string> within;  ///< The names of the groups and cases that `scope` matches.
  std::vector<Verdict> permitted;   ///< Every case has one of these.
  std::vector<Verdict> required;    ///< Some case has one of these.
  std::optional<double> min_score;
  std::optional<double> max_score;
  std::string message;  ///< Part of some case's message from the checker.
};

/// What `verify` asks of a solution.
struct Expectation {
  std::vector<Verdict> allowed = {Verdict::accepted};  ///< For the solution's verdict; empty for any.
  std::optional<CaseRule> otherwise;                   ///< Excuses a verdict that is not allowed.
  std::vector<CaseRule> rules;                         ///< All must hold.
  bool partial = false;                                ///< The score must fall short of the best.
  std::map<std::string, std::vector<Verdict>> groups;  ///< For the first failure of each, or AC.
  std::string label;                                   ///< How reports put it; empty to list `allowed`.
};

struct Solution {
  std::string name;  ///< The path as typed, or within the problem's solutions folder: "accepted/a.cpp".
  program::Source source;
  Expectation expected;
  bool sets_time_limit = false;          ///< Its slowest case counts for Problem::derived_time_limit.
  std::vector<std::string> timed_cases;  ///< Otherwise, the names of the cases that count for it.
};

}  // namespace judge
