#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "commands/verify/report.hpp"
#include "report/shard.hpp"
#include "report/solution_json.hpp"

namespace judge::commands::verify {
namespace {

constexpr std::array<std::string_view, 4> lock_states = {"unneeded", "matches", "differs", "updated"};

Json time_or_null(const std::optional<Duration>& time) {
  return time ? Json(report::milliseconds_in(*time)) : Json();
}
Json null_if_empty(const std::string& text) { return text.empty() ? Json() : Json(printable(text)); }

std::optional<Duration> optional_time(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(Duration(std::llround(json.get<double>() * 1000)));
}

Json solution_json(const VerifiedSolution& solution) {
  Json json = report::to_json(solution.judged);
  json["expected"] = printable(solution.expected);
  json["as_expected"] = solution.skipped ? Json() : Json(!solution.unmet);
  json["unmet"] = null_if_empty(solution.unmet.value_or(""));
  Json& timings = json["timings"] = Json::array();
  for (const GroupTiming& timing : solution.timings) {
    timings.push_back({{"group", printable(timing.group)},
                       {"verdict", to_string(timing.verdict)},
                       {"cpu_ms", time_or_null(timing.slowest)}});
  }
  return json;
}

VerifiedSolution solution_from(const Json& json, const Json& extras) {
  VerifiedSolution solution{.judged = report::solution_from_json(json),
                            .position = extras.at("position"),
                            .expected = report::text_in(json, "expected"),
                            .skipped = json.at("as_expected").is_null(),
                            .timing_role = extras.at("pace")};
  if (!json.at("unmet").is_null()) solution.unmet = report::text_in(json, "unmet");
  for (const Json& timing : json.at("timings")) {
    solution.timings.push_back({report::text_in(timing, "group"),
                                parse_verdict(report::text_in(timing, "verdict")).value_or(Verdict::skipped),
                                optional_time(timing.at("cpu_ms"))});
  }
  return solution;
}

Json finding_json(const std::string& problem, const Finding& finding) {
  Json json = {{"problem", printable(problem)},
               {"case", null_if_empty(finding.test)},
               {"severity", finding.severity == Severity::warning ? "warning" : "error"}};
  json.update(report::to_json(Error(finding.where, finding.message, finding.hint)));
  json["details"] = printable(finding.details);
  return json;
}

Finding finding_from(const Json& json, Severity severity) {
  const auto number = [&](const char* key) { return json.at(key).is_null() ? 0 : json.at(key).get<int>(); };
  return {severity,
          report::text_in(json, "case"),
          report::text_in(json, "message"),
          report::text_in(json, "hint"),
          report::text_in(json, "details"),
          {report::text_in(json, "file"), number("line"), number("column")}};
}

Json problem_json(const VerifiedProblem& problem) {
  Json changes = Json::array();
  for (const Finding& change : problem.lock_changes) {
    changes.push_back({{"case", null_if_empty(change.test)}, {"message", printable(change.message)}});
  }
  return {{"name", printable(problem.name)},
          {"status", static_cast<int>(exit_status_of(problem))},
          {"cases", problem.cases},
          {"time_limit_ms", problem.error ? Json() : Json(report::milliseconds_in(problem.time_limit))},
          {"derived_from_ms", time_or_null(problem.derived_from)},
          {"suggested_time_limit_ms", time_or_null(problem.suggested_time_limit)},
          {"lock", lock_states.at(static_cast<std::size_t>(problem.lock))},
          {"lock_changes", std::move(changes)},
          {"runs", problem.results - problem.reused_results},
          {"reused", problem.reused_results}};
}

// What joining needs beyond the fields that every report has.
Json extras_of(const VerifiedProblem& problem) {
  Json json = {{"position", problem.position},
               {"path", printable(display_path(problem.path).string())},
               {"inputs_validated", problem.inputs_validated},
               {"solutions", Json::array()},
               {"severities", Json::array()}};
  for (const auto& solution : problem.solutions) {
    json["solutions"].push_back({{"position", solution.position}, {"pace", solution.timing_role}});
  }
  for (const auto& finding : problem.findings) json["severities"].push_back(finding.severity);
  return json;
}

VerifiedProblem problem_from(const Json& json, const Json& extras) {
  const auto* lock = std::find(lock_states.begin(), lock_states.end() - 1, report::text_in(json, "lock"));
  return {.name = report::text_in(json, "name"),
          .path = report::text_in(extras, "path"),
          .position = extras.at("position"),
          .cases = json.at("cases"),
          .inputs_validated = extras.at("inputs_validated"),
          .time_limit = optional_time(json.at("time_limit_ms")).value_or(Duration()),
          .derived_from = optional_time(json.at("derived_from_ms")),
          .lock = static_cast<LockState>(lock - lock_states.begin()),
          .results = json.at("runs").get<std::size_t>() + json.at("reused").get<std::size_t>(),
          .reused_results = json.at("reused")};
}

VerifyResult verify_part_from(const Json& report) {
  VerifyResult part;
  std::size_t results = 0;
  std::size_t findings = 0;
  for (const Json& json : report.at("problems")) {
    const Json& extras = report.at("shard").at("problems").at(part.problems.size());
    VerifiedProblem& problem = part.problems.emplace_back(problem_from(json, extras));
    for (const Json& solution : extras.at("solutions")) {
      problem.solutions.push_back(solution_from(report.at("results").at(results++), solution));
    }
    for (const Json& severity : extras.at("severities")) {
      problem.findings.push_back(finding_from(report.at("findings").at(findings++), severity));
    }
    if (!json.at("time_limit_ms").is_null() || problem.findings.empty()) continue;
    const Finding& cause = problem.findings.front();
    problem.error = Error(cause.where, cause.message, cause.hint, cause.details);
  }
  return part;
}

}  // namespace

Json to_json(const VerifyResult& result) {
  Json json = {{"results", Json::array()}, {"findings", Json::array()}, {"problems", Json::array()}};
  for (const VerifiedProblem& problem : result.problems) {
    for (const auto& solution : problem.solutions) json["results"].push_back(solution_json(solution));
    for (const auto& finding : problem.findings)
      json["findings"].push_back(finding_json(problem.name, finding));
    json["problems"].push_back(problem_json(problem));
  }
  if (!result.shard) return json;
  json["shard"] = report::to_json(*result.shard, result.run);
  for (const auto& problem : result.problems) json["shard"]["problems"].push_back(extras_of(problem));
  return json;
}

VerifyResult verify_from_shards(const std::vector<Json>& reports) {
  std::vector<VerifyResult> parts;
  parts.reserve(reports.size());
  for (const Json& report : reports) parts.push_back(verify_part_from(report));
  return join_shards(parts);
}

}  // namespace judge::commands::verify
