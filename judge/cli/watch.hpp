#pragma once

#include <functional>
#include <string>

#include "base/file_watcher.hpp"
#include "cli/invocation.hpp"
#include "suite/submit.hpp"

namespace judge::cli {

/// `--watch`: judges again after every save, dropping a run that the save has made out of date.
class Watch {
 public:
  explicit Watch(Invocation& invocation);

  /// Calls `round` now and after each change, until Ctrl-C. Once a round has started well, errors are shown
  /// and the watch goes on.
  void repeat(const std::function<void(grade::Session&)>& round);

  /// Watches all that this run reads, and puts the case that failed last in front.
  void attend(const Problem& problem, suite::SubmitRequest& request);
  void watch_build(const program::Build& build);
  /// Notes the first failure of a round.
  void remember(const grade::CaseResult& result);

 private:
  void judge_once(const std::function<void(grade::Session&)>& round);
  void watch_source(const fs::path& path);

  Invocation& invocation_;
  FileWatcher watcher_;
  Cancellation outdated_;
  bool has_started_ = false;
  bool failed_this_round_ = false;
  std::string last_failure_;
};

}  // namespace judge::cli
