#pragma once

#include <mutex>
#include <vector>

#include "base/observer.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::mutate {

/// The problem's cases, run in the order that is likeliest to kill a mutant soon. Thread-safe.
class Gauntlet {
 public:
  /// Throws a ProblemFault if the reference fails a case.
  Gauntlet(const grade::Context& context, const grade::BuiltSolution& reference, Observer& observer);

  std::size_t size() const { return stations_.size(); }

  enum class Build {
    ordinary,
    unoptimised,  ///< Its use of time and memory proves nothing, so only a wrong answer or a crash kills it.
  };
  struct Passage {
    const Case* killer = nullptr;
    bool finished = true;  ///< False if the deadline came first.
  };
  Passage run(grade::Worker& worker, const grade::BuiltSolution& mutant, Build build,
              Clock::time_point deadline);

 private:
  struct Station {
    grade::ReadyCase ready;
    Duration reference_time{};
    std::size_t kills = 0;
  };

  std::vector<Station*> by_promise();
  Passage killed_at(Station& station);

  const grade::Context& context_;
  std::vector<Station> stations_;
  bool warm_ = true;
  std::mutex mutex_;
};

/// Long enough for a program that does about what the reference did in the given time.
Duration brief_limit(Duration reference_time);

}  // namespace judge::commands::mutate
