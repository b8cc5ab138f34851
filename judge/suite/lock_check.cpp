#include "suite/lock_check.hpp"

#include <fmt/format.h>

#include "suite/case_digest.hpp"
#include "suite/published.hpp"

namespace judge::suite {

LockCheck::LockCheck(const grade::Context& context, Observer& observer)
    : session_(context.session),
      problem_(context.problem),
      observer_(observer),
      file_(formats::lock_path(problem_)) {
  try {
    if (!file_.empty()) lock_ = formats::read_lock(file_);
  } catch (const Error& unreadable) {
    observer.warn({unreadable.where, unreadable.what()});
  }
}

void LockCheck::check(const grade::ReadyCase& ready) {
  constexpr int most_warnings = 3;
  if (const auto difference = difference_from_published(session_, ready);
      difference && warnings_++ < most_warnings)
    observer_.warn({{}, fmt::format("{}: {}; see `judge verify`", ready.test->name, *difference)});
  if (!lock_ || !ready.answer) return;
  const auto digest = lock_->digests.find(ready.test->name);
  if (digest == lock_->digests.end()) return;

  const formats::CaseDigest now = digest_of(problem_, ready);
  const bool input_moved = digest->second.input != now.input;
  const bool answer_moved = digest->second.answer != now.answer;
  const bool is_stale = input_moved && !answer_moved && ready.test->answer;
  if (!(is_stale || answer_moved) || warnings_++ >= most_warnings) return;
  const char* finding =
      is_stale ? "may be stale: it was locked for an older input" : "disagrees with the lock";
  observer_.warn(
      {{file_}, fmt::format("the answer of {} {}; see `judge verify`", ready.test->name, finding)});
}

}  // namespace judge::suite
