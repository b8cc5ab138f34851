#include <algorithm>
#include <array>

#include "commands/verify/report.hpp"
#include "report/shard.hpp"
#include "suite/result_json.hpp"

namespace judge::commands::verify {

using suite::as_json;
using suite::Fields;
using suite::from_json_as;

static void map_fields(Fields& fields, GroupTiming& timing) {
  fields("group", timing.group);
  fields("verdict", timing.verdict);
  fields("cpu_ms", timing.slowest);
}

static void map_fields(Fields& fields, VerifiedSolution& solution) {
  std::optional<bool> as_expected = solution.skipped ? std::nullopt : std::optional(!solution.unmet);
  suite::map_fields(fields, solution.judged);
  fields("expected", solution.expected);
  fields("as_expected", as_expected);
  fields("unmet", solution.unmet);
  fields("timings", solution.timings);
  if (fields.reading()) solution.skipped = !as_expected.has_value();
}

static void map_fields(Fields& fields, Finding& finding) {
  fs::path file = display_path(finding.where.file);
  fields.or_null("case", finding.test);
  fields.derived("severity", finding.severity == Severity::warning ? "warning" : "error");
  fields("message", finding.message);
  fields.or_null("file", fields.reading() ? finding.where.file : file);
  fields.or_null("line", finding.where.line);
  fields.or_null("column", finding.where.column);
  fields("hint", finding.hint);
  fields("details", finding.details);
}

/// Its solutions and findings go into the lists of the whole report.
static void map_fields(Fields& fields, VerifiedProblem& problem) {
  constexpr std::array<std::string_view, 4> lock_states = {"unneeded", "matches", "differs", "updated"};
  std::string lock(lock_states.at(static_cast<std::size_t>(problem.lock)));
  fields("name", problem.name);
  fields.derived("status", exit_status_of(problem));
  fields("cases", problem.cases);
  fields.or_null("time_limit_ms", problem.time_limit);
  fields("derived_from_ms", problem.derived_from);
  fields("suggested_time_limit_ms", problem.suggested_time_limit);
  fields("lock", lock);
  fields("lock_changes", problem.lock_changes);
  fields.sparse("strict", problem.strict);
  fields("runs", problem.runs);
  fields("reused", problem.reused);
  if (fields.reading())
    problem.lock =
        LockState(std::find(lock_states.begin(), lock_states.end() - 1, lock) - lock_states.begin());
}

namespace {

/// What joining needs beyond the fields that every report has.
Json shard_fields_of(const VerifiedProblem& problem) {
  Json json = {{"position", problem.position},
               {"path", as_json(display_path(problem.path))},
               {"inputs_validated", problem.inputs_validated},
               {"solutions", Json::array()},
               {"severities", Json::array()}};
  for (const VerifiedSolution& solution : problem.solutions)
    json["solutions"].push_back({{"position", solution.position}, {"pace", solution.timing_role}});
  for (const Finding& finding : problem.findings) json["severities"].push_back(finding.severity);
  return json;
}

VerifyResult verify_part_from(const Json& report) {
  VerifyResult part{from_json_as<std::vector<VerifiedProblem>>(report.at("problems"))};
  std::size_t results = 0;
  std::size_t findings = 0;
  for (std::size_t index = 0; index < part.problems.size(); ++index) {
    VerifiedProblem& problem = part.problems[index];
    const Json& shard = report.at("shard").at("problems").at(index);
    problem.position = shard.at("position");
    problem.path = from_json_as<fs::path>(shard.at("path"));
    problem.inputs_validated = shard.at("inputs_validated");
    for (const Json& place : shard.at("solutions")) {
      auto& solution =
          problem.solutions.emplace_back(from_json_as<VerifiedSolution>(report.at("results").at(results++)));
      solution.position = place.at("position");
      solution.timing_role = place.at("pace");
    }
    for (const Json& severity : shard.at("severities"))
      problem.findings.emplace_back(from_json_as<Finding>(report.at("findings").at(findings++))).severity =
          severity;
    if (problem.time_limit != Duration() || problem.findings.empty()) continue;
    const Finding& cause = problem.findings.front();
    problem.error = Error(cause.where, cause.message, cause.hint, cause.details);
  }
  return part;
}

}  // namespace

Json to_json(const VerifyResult& result) {
  Json json = {
      {"results", Json::array()}, {"findings", Json::array()}, {"problems", as_json(result.problems)}};
  if (result.shard) json["shard"] = report::to_json(*result.shard, result.run);
  for (const VerifiedProblem& problem : result.problems) {
    for (const VerifiedSolution& solution : problem.solutions) json["results"].push_back(as_json(solution));
    for (const Finding& finding : problem.findings)
      json["findings"].emplace_back(Json{{"problem", as_json(problem.name)}}).update(as_json(finding));
    if (result.shard) json["shard"]["problems"].push_back(shard_fields_of(problem));
  }
  return json;
}

VerifyResult verify_from_shards(const std::vector<Json>& reports) {
  std::vector<VerifyResult> parts(reports.size());
  std::ranges::transform(reports, parts.begin(), verify_part_from);
  return join_shards(parts);
}

}  // namespace judge::commands::verify
