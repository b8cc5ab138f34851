#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/hash.hpp"
#include "commands/verify/finding.hpp"
#include "suite/selection.hpp"
#include "suite/solution_result.hpp"

namespace judge::commands::verify {

/// How a solution did on the cases of one group.
struct GroupTiming {
  std::string group;
  Verdict verdict = Verdict::skipped;  ///< Of the first case that failed, if one did.
  std::optional<Duration> slowest;     ///< Nothing if no case was run.
};

/// What a solution's times say about the time limit.
enum class TimingRole {
  irrelevant,
  must_fit,       ///< It is right, so the limit has to leave it room.
  nearly_passes,  ///< It is meant to be too slow, and only just is.
};

struct VerifiedSolution {
  suite::SolutionResult judged;
  std::size_t position = 0;          ///< Among its problem's solutions.
  std::string expected;              ///< "AC", "WA or TLE"
  bool skipped = false;              ///< It cannot be built here.
  std::optional<std::string> unmet;  ///< Why it is not as expected.
  std::vector<GroupTiming> timings;
  TimingRole timing_role = TimingRole::irrelevant;
};

enum class LockState { unneeded, matches, differs, updated };

struct VerifiedProblem {
  std::string name;
  fs::path path;
  std::size_t position = 0;    ///< Among the problems asked for.
  std::optional<Error> error;  ///< What kept it from being verified.
  std::size_t cases = 0;
  bool inputs_validated = false;
  bool is_part = false;  ///< Other shards do the rest.
  bool strict = false;   ///< A warning fails it.
  Duration time_limit{};
  std::optional<Duration> derived_from;  ///< The jury's slowest case, if the limit follows from that.
  std::optional<Duration> suggested_time_limit;
  std::vector<VerifiedSolution> solutions;
  Findings findings;
  LockState lock = LockState::unneeded;
  Findings lock_changes;  ///< What an update has accepted.
  std::size_t runs = 0;
  std::size_t reused = 0;  ///< Results that came from the cache in place of a run.
};

struct VerifyResult {
  std::vector<VerifiedProblem> problems;
  std::optional<suite::Shard> shard;  ///< Set for one part of a run. It lacks the overall findings.
  Hash run;                           ///< The same in all parts.
};

/// Adds what follows from all of a problem's solutions together: their warnings and a time limit.
void add_overall_findings(VerifiedProblem& problem);
/// The result of a whole run, from those of its parts.
VerifyResult join_shards(const std::vector<VerifyResult>& parts);

ExitStatus exit_status_of(const VerifiedProblem& problem);
ExitStatus exit_status_of(const VerifyResult& result);

}  // namespace judge::commands::verify
