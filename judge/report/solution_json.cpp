#include "report/solution_json.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace judge::report {
namespace {

Json number_or_null(std::optional<double> number) {
  if (!number) return nullptr;
  const bool is_whole = std::abs(*number) < 1e15 && *number == std::floor(*number);
  return is_whole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
}

std::optional<double> number_in(const Json& json, const char* key) {
  return json.contains(key) && !json.at(key).is_null() ? std::optional(json.at(key).get<double>())
                                                       : std::nullopt;
}

Duration time_in(const Json& json, const char* key) {
  return Duration(std::llround(number_in(json, key).value_or(0) * 1000));
}

Verdict verdict_in(const Json& json) {
  const auto code = json.at("verdict").get<std::string>();
  if (const auto verdict = parse_verdict(code)) return *verdict;
  throw Error(fmt::format("unknown verdict \"{}\"", code));
}

/// The text goes under `key`; where it lies in the whole goes under `excerpts`.
void add_excerpt(Json& json, const char* key, const std::optional<grade::Excerpt>& excerpt) {
  json[key] = excerpt ? Json(excerpt->text) : Json();
  if (!excerpt) return;
  Json place;
  place["first_line"] = excerpt->first_line;
  place["more_lines"] = excerpt->more_lines;
  if (excerpt->mark) {
    place["mark_offset"] = excerpt->mark->offset;
    place["mark_length"] = excerpt->mark->length;
  }
  json["excerpts"][key] = std::move(place);
}

std::optional<grade::Excerpt> excerpt_in(const Json& json, const char* key) {
  if (!json.contains(key) || json.at(key).is_null()) return std::nullopt;
  const Json& place = json.at("excerpts").at(key);
  grade::Excerpt excerpt{.text = printable(json.at(key).get<std::string>()),
                         .first_line = place.at("first_line").get<std::size_t>(),
                         .more_lines = place.at("more_lines").get<bool>()};
  if (place.contains("mark_offset")) {
    const auto offset = std::min(place.at("mark_offset").get<std::size_t>(), excerpt.text.size());
    excerpt.mark = {offset,
                    std::min(place.at("mark_length").get<std::size_t>(), excerpt.text.size() - offset)};
  }
  return excerpt;
}

Json case_json(const grade::CaseResult& result, std::optional<double> score) {
  Json json;
  json["name"] = printable(result.name);
  json["verdict"] = to_string(result.verdict);
  json["cpu_ms"] = milliseconds_in(result.cpu_time);
  json["wall_ms"] = milliseconds_in(result.wall_time);
  json["memory_kib"] = result.peak_memory.bytes >> 10;
  json["time_limit_ms"] = result.ran ? Json(milliseconds_in(result.time_limit)) : Json();
  json["message"] =
      result.hint.empty() ? result.message : fmt::format("{} ({})", result.message, result.hint);
  if (!result.hint.empty()) json["hint"] = result.hint;
  if (score) json["score"] = number_or_null(score);
  if (!result.details) return json;

  const grade::FailureDetails& details = *result.details;
  add_excerpt(json, "input", details.input);
  add_excerpt(json, "expected", details.expected);
  add_excerpt(json, "actual", details.actual);
  json["stderr"] = details.errors;
  if (!details.dialogue.empty()) json["dialogue"] = details.dialogue;
  return json;
}

grade::CaseResult case_from_json(const Json& json) {
  grade::CaseResult result;
  result.name = text_in(json, "name");
  result.verdict = verdict_in(json);
  result.ran = number_in(json, "time_limit_ms").has_value();
  result.cpu_time = time_in(json, "cpu_ms");
  result.wall_time = time_in(json, "wall_ms");
  result.time_limit = time_in(json, "time_limit_ms");
  result.peak_memory = ByteSize::kibibytes(json.at("memory_kib").get<std::uint64_t>());
  result.message = text_in(json, "message");
  result.hint = text_in(json, "hint");
  const std::string appended = fmt::format(" ({})", result.hint);
  if (result.message.ends_with(appended)) result.message.resize(result.message.size() - appended.size());
  if (const auto input = excerpt_in(json, "input")) {
    result.details = std::make_shared<const grade::FailureDetails>(
        grade::FailureDetails{*input, excerpt_in(json, "expected"), excerpt_in(json, "actual"),
                              text_in(json, "stderr"), text_in(json, "dialogue")});
  }
  return result;
}

}  // namespace

Json to_json(const suite::SolutionResult& judged) {
  const score::Score& total = judged.total;
  Json json;
  json["problem"] = printable(judged.problem);
  json["solution"] = printable(judged.solution);
  json["verdict"] = to_string(total.verdict);
  json["score"] = number_or_null(total.score);
  json["max_score"] = number_or_null(total.max_score);
  json["message"] = printable(total.message);
  for (const score::GroupScore& group : total.groups) {
    json["groups"].push_back({{"name", printable(group.name)},
                              {"verdict", to_string(group.verdict)},
                              {"score", number_or_null(group.score)},
                              {"max_score", number_or_null(group.max_score)}});
  }
  Json& cases = json["cases"] = Json::array();
  for (std::size_t i = 0; i < judged.cases.size(); ++i) {
    cases.push_back(
        case_json(judged.cases[i], i < total.case_scores.size() ? total.case_scores[i] : std::nullopt));
  }
  return json;
}

suite::SolutionResult solution_from_json(const Json& json) {
  suite::SolutionResult judged{.problem = json.at("problem").get<std::string>(),
                               .solution = json.at("solution").get<std::string>()};
  score::Score& total = judged.total;
  total.verdict = verdict_in(json);
  total.score = number_in(json, "score");
  total.max_score = number_in(json, "max_score");
  total.message = printable(json.at("message").get<std::string>());
  for (const Json& group : json.value("groups", Json::array())) {
    total.groups.push_back({group.at("name").get<std::string>(), verdict_in(group),
                            number_in(group, "score").value_or(0), number_in(group, "max_score")});
  }
  for (const Json& test : json.at("cases")) {
    judged.cases.push_back(case_from_json(test));
    total.case_scores.push_back(number_in(test, "score"));
  }
  return judged;
}

std::string score_text(std::optional<double> score, std::optional<double> max_score) {
  if (!score) return {};
  return max_score ? fmt::format("{:.9g}/{:.9g}", *score, *max_score) : fmt::format("{:.9g}", *score);
}

}  // namespace judge::report
