#include "suite/shard_json.hpp"

namespace judge::suite {

static void map_fields(Fields& fields, Group& group) {
  fields("name", group.name);
  fields("points", group.points);
  fields("depends_on", group.depends_on);
  fields("aggregation", group.aggregation);
  fields("unbounded", group.unbounded);
  fields("parent", group.parent);
  fields("stop_at_failure", group.grader.stop_at_failure);
  fields("custom", group.grader.custom);
  fields("flags", group.grader.flags);
  fields("accept_score", group.grader.accept_score);
  fields("reject_score", group.grader.reject_score);
  fields("best_score", group.grader.best_score);
}

static void map_fields(Fields& fields, Scoring& scoring) {
  fields("scheme", scoring.scheme);
  fields("total", scoring.total);
  fields("max_score", scoring.max_score);
  fields("checker_score", scoring.checker_score);
  fields("scored", scoring.scored);
  fields("lower_is_better", scoring.lower_is_better);
  fs::path grader = scoring.grader ? display_path(scoring.grader->source.path) : "";
  fields.or_null("grader", grader);
  if (fields.reading() && !grader.empty())
    scoring.grader = Tool{.source = {.path = fs::absolute(grader), .may_have_scripts = true}};
}

Json outline_json(const Problem& problem) {
  Json json = {{"scoring", as_json(problem.scoring)}, {"groups", as_json(problem.groups)}};
  for (const Case& test : problem.cases)
    json["cases"].push_back({printable(test.name), test.group, as_json(test.points), test.reference_only});
  return json;
}

Problem outline_in(const Json& report) {
  const Json& shard = report.at("shard");
  Problem outline{.name = report.at("results").at(0).at("problem"),
                  .scoring = from_json_as<Scoring>(shard.at("scoring")),
                  .groups = from_json_as<std::vector<Group>>(shard.at("groups"))};
  for (std::size_t group = 0; group < outline.groups.size(); ++group) {
    if (outline.groups[group].parent >= group)
      throw Error("a shard's report is damaged: a group has no parent");
  }
  for (const Json& test : shard.at("cases")) {
    if (test.at(1).get<std::size_t>() >= outline.groups.size())
      throw Error("a shard's report is damaged: a case has no group");
    outline.cases.push_back({.name = test.at(0),
                             .group = test.at(1),
                             .points = from_json_as<std::optional<double>>(test.at(2)),
                             .reference_only = test.at(3)});
  }
  return outline;
}

std::vector<SolutionResult> results_in_shard(const Json& report) {
  auto results = from_json_as<std::vector<SolutionResult>>(report.at("results"));
  // Release 1.0 kept the checker's scores apart from the cases.
  const Json scores = report.at("shard").value("checker_scores", Json::array());
  for (std::size_t solution = 0; solution < scores.size() && solution < results.size(); ++solution) {
    std::vector<grade::CaseResult>& cases = results[solution].cases;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      read_json(scores[solution].at(i).at(0), cases[i].score);
      read_json(scores[solution].at(i).at(1), cases[i].multiplier);
    }
  }
  return results;
}

}  // namespace judge::suite
