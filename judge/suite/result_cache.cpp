#include "suite/result_cache.hpp"

#include <sys/stat.h>

#include <csignal>

#include "grade/fingerprint.hpp"
#include "suite/result_json.hpp"

namespace judge::suite {
namespace {

Hash identity_of_judge() {
  struct stat status {};
  if (::stat("/proc/self/exe", &status) != 0) throw system_error("read", "/proc/self/exe");
  return Hasher().add(status.st_size).add(status.st_mtim.tv_sec).add(status.st_mtim.tv_nsec).finish();
}

Blob packed(const Json& json) {
  std::string bytes;
  Json::to_cbor(json, bytes);
  return Blob(std::move(bytes));
}

Json unpacked(const Blob& bytes) { return Json::from_cbor(bytes.view().bytes()); }

/// An idle run may have met a stalled machine, and these signals come from outside.
bool may_be_spoiled(const process::Result& run) {
  const bool was_killed =
      run.signal == SIGKILL || run.signal == SIGTERM || run.signal == SIGHUP || run.signal == SIGINT;
  return run.ending == process::Ending::idle || (run.ending == process::Ending::signalled && was_killed);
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

std::optional<grade::CaseResult> ResultCache::recall(const Hash& fingerprint, Duration time_limit) const {
  const Hash key = key_of(fingerprint, time_limit);
  const auto bytes = context_.session.recall("result", key);
  if (!bytes) return std::nullopt;
  auto result = from_json_as<grade::CaseResult>(unpacked(*bytes));
  if (result.other_verdict) return std::nullopt;
  result.reused = !context_.session.has_kept(key);
  return result;
}

grade::CaseResult ResultCache::grade(grade::Worker& worker, const grade::BuiltSolution& built,
                                     const grade::ReadyCase& ready,
                                     const grade::RunOptions& run_options) const {
  const Hash fingerprint = grade::fingerprint(context_, worker, built, ready);
  const grade::Execution execution = execute(context_, worker, built, ready, run_options);
  grade::CaseResult result = conclude(context_, worker, built, ready, execution, run_options);
  result.new_answer = execution.ended_well() && gave_the_answer(context_.problem, built, ready) &&
                      as_answer(context_, built, execution).hash() != ready.answer->hash();
  if (result.verdict == Verdict::judge_error) return result;
  const Hash key = key_of(fingerprint, execution.time_limit);
  compare_with_earlier(key, result);
  const bool is_fit_to_reuse =
      !may_be_spoiled(execution.result) && !(context_.session.options.unclipped && result.details);
  if (is_fit_to_reuse || result.other_verdict) context_.session.keep("result", key, packed(as_json(result)));
  return result;
}

void ResultCache::contradict(grade::Worker& worker, const grade::BuiltSolution& built,
                             const grade::ReadyCase& ready, grade::CaseResult failure) const {
  const Hash key = key_of(grade::fingerprint(context_, worker, built, ready), failure.time_limit);
  compare_with_earlier(key, failure);
  if (failure.other_verdict) context_.session.keep("result", key, packed(as_json(failure)));
}

// Also under --no-cache, since this reuses no result.
void ResultCache::compare_with_earlier(const Hash& key, grade::CaseResult& result) const {
  const std::optional<Blob> bytes = context_.session.cache.find("result", key);
  if (!bytes) return;
  const auto earlier = from_json_as<grade::CaseResult>(unpacked(*bytes));
  result.other_verdict =
      is_failure(earlier.verdict) != is_failure(result.verdict) ? earlier.verdict : earlier.other_verdict;
}

ResultCache::Lines ResultCache::remembered(Hasher key, const std::function<Lines()>& work) const {
  const Hash whole_key = key.add(judge_).finish();
  if (const auto bytes = context_.session.recall("check", whole_key)) return unpacked(*bytes).get<Lines>();
  Lines lines = work();
  context_.session.keep("check", whole_key, packed(lines));
  return lines;
}

}  // namespace judge::suite
