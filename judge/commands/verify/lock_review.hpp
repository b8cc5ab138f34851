#pragma once

#include <optional>

#include "commands/verify/case_summary.hpp"

namespace judge::commands::verify {

/// Holds a problem's cases against its answers.lock.
class LockReview {
 public:
  /// Throws an Error for a lock that cannot be read.
  explicit LockReview(const grade::Context& context);

  /// Puts a case's texts in the cache, so that a later change can be shown as a difference. Thread-safe.
  void keep_texts(const grade::ReadyCase& ready, const formats::CaseDigest& digest) const;
  /// A finding for each entry that is changed, new or missing.
  Findings changes(const CaseSummaries& summaries) const;
  bool is_needed() const { return needed_; }
  bool exists() const { return old_.has_value(); }
  void rewrite(const CaseSummaries& summaries) const;

 private:
  Finding moved(const Case& test, const formats::CaseDigest& was, const formats::CaseDigest& now) const;

  const grade::Context& context_;
  fs::path path_;
  std::optional<formats::Lock> old_;
  bool needed_ = false;
};

}  // namespace judge::commands::verify
