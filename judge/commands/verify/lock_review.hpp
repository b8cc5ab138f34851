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
  void keep_texts(const grade::ReadyCase& ready, const formats::Pin& pin) const;
  /// A finding for each entry that is changed, new or missing.
  Findings changes(const Survey& survey) const;
  bool is_needed() const { return needed_; }
  bool exists() const { return old_.has_value(); }
  void rewrite(const Survey& survey) const;

 private:
  VerifyFinding moved(const Case& test, const formats::Pin& was, const formats::Pin& now) const;

  const grade::Context& context_;
  fs::path path_;
  std::optional<formats::Lock> old_;
  bool needed_ = false;
};

}  // namespace judge::commands::verify
