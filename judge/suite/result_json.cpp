#include "suite/result_json.hpp"

#include <algorithm>
#include <array>

namespace judge::suite {

/// Where the text lies in the whole.
static void map_fields(Fields& fields, grade::Excerpt& excerpt) {
  fields("first_line", excerpt.first_line);
  fields("more_lines", excerpt.more_lines);
  if (!excerpt.mark && !fields.has("mark_offset")) return;
  grade::Excerpt::Mark mark = excerpt.mark.value_or(grade::Excerpt::Mark());
  fields("mark_offset", mark.offset);
  fields("mark_length", mark.length);
  mark.offset = std::min(mark.offset, excerpt.text.size());
  if (fields.reading())
    excerpt.mark = {mark.offset, std::min(mark.length, excerpt.text.size() - mark.offset)};
}

static void map_fields(Fields& fields, grade::FailureDetails& details) {
  std::optional<grade::Excerpt> input = details.input;
  const std::array excerpts = {std::pair{"input", &input}, std::pair{"expected", &details.expected},
                               std::pair{"actual", &details.actual}};
  for (const auto& [key, excerpt] : excerpts) {
    std::optional<std::string> text = *excerpt ? std::optional((*excerpt)->text) : std::nullopt;
    fields(key, text);
    if (text && fields.reading()) *excerpt = grade::Excerpt{*text};
  }
  Fields places = fields.within("excerpts");
  for (const auto& [key, excerpt] : excerpts) {
    if (*excerpt) places(key, **excerpt);
  }
  details.input = input.value_or(grade::Excerpt());
  fields("stderr", details.errors);
  fields.sparse("dialogue", details.dialogue);
}

static void map_fields(Fields& fields, grade::FailedSubTest& subtest) {
  fields("number", subtest.number);
  fields("count", subtest.count);
  map_fields(fields, subtest.details);
}

static void map_fields(Fields& fields, score::GroupScore& group) {
  fields("name", group.name);
  fields("verdict", group.verdict);
  fields("score", group.score);
  fields("max_score", group.max_score);
}

void map_fields(Fields& fields, grade::CaseResult& result) {
  std::uint64_t kibibytes = result.peak_memory.bytes >> 10;
  std::optional<Duration> limit = result.ran ? std::optional(result.time_limit) : std::nullopt;
  std::string message = result.message;
  fields("name", result.name);
  fields("verdict", result.verdict);
  fields("cpu_ms", result.cpu_time);
  fields("wall_ms", result.wall_time);
  fields("memory_kib", kibibytes);
  fields("time_limit_ms", limit);
  fields.sparse("hint", result.hint);
  const std::string hint = result.hint.empty() ? "" : " (" + result.hint + ")";
  message += hint;
  fields("message", message);
  fields.sparse("score", result.points);
  fields.sparse("checker_score", result.score);
  fields.sparse("checker_multiplier", result.multiplier);
  fields.sparse("patience", result.patience, 1.0);
  fields.sparse("cut_short", result.cut_short);
  fields.sparse("new_answer", result.new_answer);
  fields.sparse("other_verdict", result.other_verdict);
  if (result.subtest || fields.has("subtest")) {
    grade::FailedSubTest subtest = result.subtest ? *result.subtest : grade::FailedSubTest();
    fields("subtest", subtest);
    if (fields.reading()) result.subtest = std::make_shared<const grade::FailedSubTest>(std::move(subtest));
  }
  if (result.details || fields.has("input")) {
    grade::FailureDetails details = result.details ? *result.details : grade::FailureDetails();
    map_fields(fields, details);
    if (fields.reading()) result.details = std::make_shared<const grade::FailureDetails>(std::move(details));
  }
  if (!fields.reading()) return;
  result.peak_memory = ByteSize::kibibytes(kibibytes);
  result.ran = limit.has_value();
  result.time_limit = limit.value_or(Duration());
  result.message = message.substr(0, message.size() - (message.ends_with(hint) ? hint.size() : 0));
}

void map_fields(Fields& fields, SolutionResult& judged) {
  fields("problem", judged.problem);
  fields("solution", judged.solution);
  fields("verdict", judged.total.verdict);
  fields("score", judged.total.score);
  fields("max_score", judged.total.max_score);
  fields("message", judged.total.message);
  if (!judged.total.groups.empty() || fields.has("groups")) fields("groups", judged.total.groups);
  fields("cases", judged.cases);
  fields.sparse("lost_points", judged.lost_points);
}

}  // namespace judge::suite
