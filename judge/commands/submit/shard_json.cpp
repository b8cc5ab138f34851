#include "commands/submit/shard_json.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/shard.hpp"
#include "report/solution_json.hpp"

namespace judge::commands::submit {
namespace {

template <typename Value>
Json nullable(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <typename Value>
std::optional<Value> optional_in(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

Json group_outline(const Group& group) {
  const GraderRules& rules = group.grader;
  return {{"name", group.name},
          {"points", nullable(group.points)},
          {"depends_on", group.depends_on},
          {"aggregation", group.aggregation},
          {"unbounded", group.unbounded},
          {"parent", nullable(group.parent)},
          {"stop_at_failure", rules.stop_at_failure},
          {"custom", rules.custom},
          {"flags", rules.flags},
          {"accept_score", rules.accept_score},
          {"reject_score", rules.reject_score},
          {"best_score", nullable(rules.best_score)}};
}

Group group_in(const Json& json) {
  return {.name = json.at("name"),
          .points = optional_in<double>(json.at("points")),
          .depends_on = json.at("depends_on"),
          .aggregation = json.at("aggregation"),
          .unbounded = json.at("unbounded"),
          .parent = optional_in<std::size_t>(json.at("parent")),
          .grader = {json.at("stop_at_failure"), json.at("custom"), json.at("flags"), json.at("accept_score"),
                     json.at("reject_score"), optional_in<double>(json.at("best_score"))}};
}

Json scoring_json(const Scoring& scoring) {
  return {{"scheme", scoring.scheme},
          {"total", scoring.total},
          {"max_score", nullable(scoring.max_score)},
          {"checker_score", scoring.checker_score},
          {"scored", scoring.scored},
          {"lower_is_better", scoring.lower_is_better},
          {"grader", scoring.grader ? Json(display_path(scoring.grader->source.path).string()) : Json()}};
}

Scoring scoring_in(const Json& json) {
  Scoring scoring{json.at("scheme"),        json.at("total"),  optional_in<double>(json.at("max_score")),
                  json.at("checker_score"), json.at("scored"), json.at("lower_is_better")};
  if (const auto path = optional_in<std::string>(json.at("grader"))) {
    scoring.grader = Tool{.source = {.path = fs::absolute(*path), .may_have_scripts = true}};
  }
  return scoring;
}

}  // namespace

Json to_json(const suite::SubmitShard& shard, const std::vector<suite::SolutionResult>& solution_results) {
  Json json = report::to_json(shard.shard, shard.run);
  json["scoring"] = scoring_json(shard.outline.scoring);
  json["groups"] = Json::array();
  for (const Group& group : shard.outline.groups) json["groups"].push_back(group_outline(group));
  for (const Case& test : shard.outline.cases) {
    json["cases"].push_back({printable(test.name), test.group, nullable(test.points), test.reference_only});
  }
  for (const suite::SolutionResult& judged : solution_results) {
    Json scores = Json::array();
    for (const grade::CaseResult& result : judged.cases)
      scores.push_back({nullable(result.score), nullable(result.multiplier)});
    json["checker_scores"].push_back(std::move(scores));
  }
  return json;
}

Problem outline_in(const Json& report) {
  const Json& shard = report.at("shard");
  Problem outline{.name = report.at("results").at(0).at("problem"),
                  .scoring = scoring_in(shard.at("scoring"))};
  for (const Json& group : shard.at("groups")) {
    const std::optional<std::size_t> parent = optional_in<std::size_t>(group.at("parent"));
    if (parent && *parent >= outline.groups.size())
      throw Error("a shard's report is damaged: a group has no parent");
    outline.groups.push_back(group_in(group));
  }
  for (const Json& test : shard.at("cases")) {
    if (test.at(1).get<std::size_t>() >= outline.groups.size())
      throw Error("a shard's report is damaged: a case has no group");
    outline.cases.push_back({.name = test.at(0),
                             .group = test.at(1),
                             .points = optional_in<double>(test.at(2)),
                             .reference_only = test.at(3)});
  }
  return outline;
}

std::vector<suite::SolutionResult> solutions_in_shard(const Json& report) {
  std::vector<suite::SolutionResult> solution_results;
  for (const Json& result : report.at("results")) {
    const Json& scores = report.at("shard").at("checker_scores").at(solution_results.size());
    std::vector<grade::CaseResult>& cases =
        solution_results.emplace_back(report::solution_from_json(result)).cases;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      cases[i].score = optional_in<double>(scores.at(i).at(0));
      cases[i].multiplier = optional_in<double>(scores.at(i).at(1));
    }
  }
  return solution_results;
}

}  // namespace judge::commands::submit
