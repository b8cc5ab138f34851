#include "suite/result_cache.hpp"

#include <sys/stat.h>

#include <nlohmann/json.hpp>
#include "grade/fingerprint.hpp"

namespace judge::suite {
namespace {

// Entries are only ever read by the build that wrote them, so their fields go by position.
using Fields = nlohmann::json;

Hash identity_of_judge() {
  struct stat status {};
  if (::stat("/proc/self/exe", &status) != 0) throw system_error("read", "/proc/self/exe");
  return Hasher().add(status.st_size).add(status.st_mtim.tv_sec).add(status.st_mtim.tv_nsec).finish();
}

Blob packed(const Fields& fields) {
  std::string bytes;
  Fields::to_cbor(fields, bytes);
  return Blob(std::move(bytes));
}

Fields unpacked(const Blob& bytes) { return Fields::from_cbor(bytes.view().bytes()); }

Fields fields_of(std::optional<double> number) { return number ? Fields(*number) : Fields(); }

std::optional<double> number_from(const Fields& field) {
  return field.is_null() ? std::nullopt : std::optional(field.get<double>());
}

Fields fields_of(const std::optional<grade::Excerpt>& excerpt) {
  if (!excerpt) return nullptr;
  const Fields mark =
      excerpt->mark ? Fields::array({excerpt->mark->offset, excerpt->mark->length}) : Fields();
  return Fields::array({excerpt->text, excerpt->first_line, excerpt->more_lines, mark});
}

std::optional<grade::Excerpt> excerpt_from(const Fields& fields) {
  if (fields.is_null()) return std::nullopt;
  grade::Excerpt excerpt{fields[0], fields[1], fields[2]};
  if (!fields[3].is_null()) excerpt.mark = grade::Excerpt::Mark{fields[3][0], fields[3][1]};
  return excerpt;
}

Fields fields_of(const grade::FailureDetails* details) {
  if (details == nullptr) return nullptr;
  return Fields::array({fields_of(details->input), fields_of(details->expected), fields_of(details->actual),
                        details->errors, details->dialogue});
}

std::shared_ptr<const grade::FailureDetails> evidence_from(const Fields& fields) {
  if (fields.is_null()) return nullptr;
  return std::make_shared<const grade::FailureDetails>(grade::FailureDetails{
      *excerpt_from(fields[0]), excerpt_from(fields[1]), excerpt_from(fields[2]), fields[3], fields[4]});
}

Fields fields_of(const CachedResult& record) {
  const grade::CaseResult& result = record.result;
  return Fields::array({result.verdict, fields_of(result.score), fields_of(result.multiplier), result.message,
                        result.hint, result.cpu_time.count(), result.wall_time.count(),
                        result.peak_memory.bytes, fields_of(result.details.get()), record.patience,
                        record.finished, record.unsteady});
}

CachedResult record_from(const Fields& fields) {
  grade::CaseResult result;
  result.verdict = fields[0].get<Verdict>();
  result.score = number_from(fields[1]);
  result.multiplier = number_from(fields[2]);
  result.message = fields[3].get<std::string>();
  result.hint = fields[4].get<std::string>();
  result.cpu_time = Duration(fields[5].get<Duration::rep>());
  result.wall_time = Duration(fields[6].get<Duration::rep>());
  result.peak_memory = {fields[7].get<std::uint64_t>()};
  result.details = evidence_from(fields[8]);
  result.ran = true;
  return {.result = std::move(result), .patience = fields[9], .finished = fields[10], .unsteady = fields[11]};
}

bool gave_the_answer(const Problem& problem, const grade::BuiltSolution& built,
                     const grade::ReadyCase& ready) {
  return ready.answer && !ready.test->answer && problem.reference &&
         problem.reference->source.path == built.solution.source.path;
}

}  // namespace

ResultCache::ResultCache(const grade::Context& context) : context_(context), judge_(identity_of_judge()) {}

Hash ResultCache::key_of(const Hash& fingerprint, Duration time_limit) const {
  return Hasher().add(judge_).add(fingerprint).add(time_limit.count()).finish();
}

std::optional<CachedResult> ResultCache::recall(const Hash& fingerprint, Duration time_limit) const {
  const Hash key = key_of(fingerprint, time_limit);
  const auto bytes = context_.session.recall("result", key);
  if (!bytes) return std::nullopt;
  CachedResult record = record_from(unpacked(*bytes));
  record.result.time_limit = time_limit;
  record.reused = !context_.session.has_kept(key);
  return record;
}

CachedResult ResultCache::grade(grade::Worker& worker, const grade::BuiltSolution& built,
                                const grade::ReadyCase& ready, const grade::RunOptions& run_options) const {
  const Hash fingerprint = grade::fingerprint(context_, worker, built, ready);
  const grade::Execution execution = execute(context_, worker, built, ready, run_options);
  CachedResult record{.result = conclude(context_, worker, built, ready, execution, run_options),
                      .patience = run_options.patience,
                      .finished = execution.result.ending == process::Ending::exited};
  record.unsteady = execution.ended_well() && gave_the_answer(context_.problem, built, ready) &&
                    as_answer(context_, built, execution).hash() != ready.answer->hash();
  if (record.result.verdict != Verdict::judge_error) {
    context_.session.keep("result", key_of(fingerprint, execution.time_limit), packed(fields_of(record)));
  }
  return record;
}

ResultCache::Lines ResultCache::remembered(Hasher key, const std::function<Lines()>& work) const {
  const Hash whole_key = key.add(judge_).finish();
  if (const auto bytes = context_.session.recall("check", whole_key)) return unpacked(*bytes).get<Lines>();
  Lines lines = work();
  context_.session.keep("check", whole_key, packed(lines));
  return lines;
}

}  // namespace judge::suite
