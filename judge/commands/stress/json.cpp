#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "commands/stress/report.hpp"
#include "report/shard.hpp"

namespace judge::commands::stress {
namespace {

constexpr std::size_t most_output_bytes = 64 << 10;

Json output_json(const std::optional<Blob>& output) {
  return output ? Json(printable(clip(output->view().bytes(), most_output_bytes))) : Json();
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(printable(text)); }

/// A number, or "max".
Json size_json(const input::Size& size) { return size.is_max() ? Json("max") : Json(size.steps); }

Json counterexample_json(const Counterexample& found) {
  const search::ComparisonResult& compared = found.finding.failure;
  const grade::FailureDetails details =
      compared.result.details ? *compared.result.details : grade::FailureDetails{};
  Json json;
  json["verdict"] = to_string(compared.result.verdict);
  json["input"] = printable(compared.ready.input.view().bytes());
  json["expected"] = output_json(compared.ready.answer);
  json["actual"] = output_json(compared.output);
  json["seed"] = found.finding.first.seed ? Json(*found.finding.first.seed) : Json();
  json["size"] = found.finding.first.size ? size_json(*found.finding.first.size) : Json();
  json["origin"] = text_or_null(found.finding.first.origin);
  json["input_file"] = text_or_null(found.input_file.string());
  json["message"] = compared.result.message;
  json["hint"] = compared.result.hint;
  json["stderr"] = details.errors;
  json["dialogue"] = details.dialogue;
  json["flaky"] = found.repeats_passed > 0;
  json["saved_as"] = text_or_null(found.saved_as);
  json["original_bytes"] = found.first_size.bytes;
  json["shrinking"] = Json();
  if (const auto& shrinking = found.shrinking) {
    json["shrinking"] = {{"runs", shrinking->runs},
                         {"seconds", seconds_in(shrinking->time)},
                         {"finished", shrinking->end == search::ShrinkResult::End::finished}};
  }
  return json;
}

Json compile_error_json(const std::string& log) {
  Json json = {{"verdict", to_string(Verdict::compile_error)}};
  for (const char* field : {"input", "expected", "actual", "seed", "size", "input_file"})
    json[field] = Json();
  json["message"] = printable(log);
  return json;
}

Json covered_json(const search::ExhaustiveInputs::Covered& covered) {
  Json thinned = Json::array();
  for (const input::Thinned& entry : covered.thinned)
    thinned.push_back({{"name", entry.name}, {"values", entry.values}});
  return {{"complete", covered.everything && covered.thinned.empty()},
          {"all_weights", covered.everything},
          {"weight", covered.weight},
          {"thinned", thinned}};
}

Duration seconds_at(const Json& json) {
  return scaled(std::chrono::seconds(1), json.at("seconds").get<double>());
}
std::string text_at(const Json& json, const char* key) {
  return json.at(key).is_null() ? "" : json.at(key).get<std::string>();
}

search::ComparisonResult comparison_from(const Json& failure) {
  search::ComparisonResult compared{.kind = search::ComparisonResult::Kind::failed,
                                    .ready = grade::ReadyCase(Blob(text_at(failure, "input")))};
  compared.output = Blob(text_at(failure, "actual"));
  compared.result.verdict = parse_verdict(text_at(failure, "verdict")).value_or(Verdict::judge_error);
  compared.result.message = text_at(failure, "message");
  compared.result.hint = text_at(failure, "hint");
  grade::FailureDetails details{.input = grade::excerpt_of_start(compared.ready.input),
                                .errors = text_at(failure, "stderr"),
                                .dialogue = text_at(failure, "dialogue")};
  if (details.dialogue.empty()) details.actual = grade::excerpt_of_start(compared.output);
  if (!failure.at("expected").is_null()) {
    compared.ready.answer = Blob(text_at(failure, "expected"));
    details.expected = grade::excerpt_of_start(*compared.ready.answer);
  }
  compared.result.details = std::make_shared<const grade::FailureDetails>(std::move(details));
  return compared;
}

Counterexample counterexample_from(const Json& failure, const Json& shard) {
  Counterexample found{.finding = {comparison_from(failure)},
                       .first_size = {failure.at("original_bytes").get<std::uint64_t>()},
                       .repeats = shard.at("repeats"),
                       .repeats_passed = shard.at("repeats_passed"),
                       .input_file = text_at(failure, "input_file"),
                       .saved_as = text_at(failure, "saved_as")};
  if (failure.contains("origin")) found.finding.first.origin = text_at(failure, "origin");
  if (!failure.at("seed").is_null()) found.finding.first.seed = failure.at("seed").get<std::uint64_t>();
  if (const Json& size = failure.at("size"); !size.is_null()) {
    found.finding.first.size = size.is_string() ? input::Size::max() : input::Size{size.get<std::uint64_t>()};
  }
  if (const Json& shrinking = failure.at("shrinking"); !shrinking.is_null()) {
    using End = search::ShrinkResult::End;
    found.shrinking = {.end = shrinking.at("finished") ? End::finished : End::budget,
                       .runs = shrinking.at("runs"),
                       .time = seconds_at(shrinking)};
  }
  return found;
}

void add_counts(search::FailureSearchResult& searched, const Json& report) {
  searched.time = std::max(searched.time, seconds_at(report));
  searched.inputs += report.at("iterations").get<std::size_t>();
  searched.checked += report.at("checked").get<std::size_t>();
  searched.subtests += report.value("packed_subtests", std::size_t{0});
  searched.refused += report.at("refused").get<std::size_t>();
  searched.largest.bytes = std::max(searched.largest.bytes, report.at("largest_bytes").get<std::uint64_t>());
  searched.largest_checked.bytes =
      std::max(searched.largest_checked.bytes, report.at("largest_checked_bytes").get<std::uint64_t>());
  if (searched.reference_limits.empty()) searched.reference_limits = text_at(report, "reference_limits");
}

/// The whole has covered only as much as the part that got least far.
void add_coverage(std::optional<search::ExhaustiveInputs::Covered>& whole, const Json& part) {
  search::ExhaustiveInputs::Covered covered{part.at("all_weights"), part.at("weight"), {}};
  for (const Json& entry : part.at("thinned"))
    covered.thinned.push_back({entry.at("name"), entry.at("values")});
  if (!whole || std::pair(covered.everything, covered.weight) < std::pair(whole->everything, whole->weight))
    whole = std::move(covered);
}

}  // namespace

Json to_json(const StressResult& result) {
  const auto& found = result.counterexample;
  const search::ShrinkResult shrinking =
      found && found->shrinking ? *found->shrinking : search::ShrinkResult{};
  Json json;
  json["problem"] = printable(result.problem);
  json["solution"] = printable(result.solution);
  json["reference"] = text_or_null(result.reference);
  json["iterations"] = result.searched        ? result.searched->inputs
                       : result.compile_error ? 0
                                              : 1 + shrinking.runs;
  json["seconds"] = seconds_in(result.searched ? result.searched->time : shrinking.time);
  json["failure"] = result.compile_error ? compile_error_json(*result.compile_error)
                    : found              ? counterexample_json(*found)
                                         : Json();
  if (const auto& searched = result.searched) {
    json["checked"] = searched->checked;
    json["packed_subtests"] = searched->subtests;
    json["refused"] = searched->refused;
    json["largest_bytes"] = searched->largest.bytes;
    json["largest_checked_bytes"] = searched->largest_checked.bytes;
    json["reference_limits"] = text_or_null(searched->reference_limits);
  }
  json["notes"] = Json::array();
  for (const std::string& note : result.notes) json["notes"].push_back(printable(note));
  if (result.covered) json["exhaustive"] = covered_json(*result.covered);
  return json;
}

Json shard_json(const StressResult& result, const Hash& run) {
  Json json = to_json(result);
  Json& shard = json["shard"] = report::to_json(result.shard, run);
  if (result.has_checker_program) shard["has_checker"] = true;
  if (const auto& found = result.counterexample) {
    shard["position"] = found->finding.first.run;
    shard["repeats"] = found->repeats;
    shard["repeats_passed"] = found->repeats_passed;
  }
  return json;
}

StressResult stress_from_shards(const std::vector<Json>& reports) {
  StressResult result{.problem = reports.front().value("problem", ""),
                      .solution = text_at(reports.front(), "solution"),
                      .reference = text_at(reports.front(), "reference"),
                      .has_checker_program = reports.front().at("shard").value("has_checker", false)};
  const Json* first_failed = nullptr;
  search::FailureSearchResult searched;
  for (const Json& report : reports) {
    const Json& failure = report.at("failure");
    if (!failure.is_null() && failure.at("verdict") == to_string(Verdict::compile_error)) {
      result.compile_error = text_at(failure, "message");
      return result;
    }
    add_counts(searched, report);
    for (const Json& note : report.value("notes", Json::array())) {
      if (std::ranges::count(result.notes, note.get<std::string>()) == 0) result.notes.push_back(note);
    }
    if (report.contains("exhaustive")) add_coverage(result.covered, report.at("exhaustive"));
    if (!report.at("error").is_null()) result.error = Error(text_at(report.at("error"), "message"));
    if (failure.is_null()) continue;
    if (first_failed == nullptr ||
        report.at("shard").at("position") < first_failed->at("shard").at("position"))
      first_failed = &report;
  }
  result.searched = std::move(searched);
  if (first_failed != nullptr)
    result.counterexample = counterexample_from(first_failed->at("failure"), first_failed->at("shard"));
  return result;
}

}  // namespace judge::commands::stress
