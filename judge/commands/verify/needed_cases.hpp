#pragma once

#include <cstddef>
#include <vector>

#include "grade/case_result.hpp"

namespace judge::commands::verify {

bool is_reference(const Problem& problem, const Solution& solution);
bool must_time_out(const Expectation& expected);
/// A TLE by less than the margin.
bool is_narrow_timeout(const grade::CaseResult& result);

/// Follows a solution's results to tell which cases are still worth running, and for how long.
class NeededCases {
 public:
  NeededCases(const Problem& problem, const Solution& solution);  ///< Both must outlive this.

  void record(std::size_t test, const grade::CaseResult& result);  ///< In any order.
  bool wants(std::size_t test) const;
  double patience(std::size_t test) const;

 private:
  const Problem* problem_;
  const Expectation* expected_;
  bool wants_all_;
  score::MootCases moot_;
  std::vector<std::size_t> last_wanted_in_;  ///< By group.
  std::size_t first_timeout_;
};

}  // namespace judge::commands::verify
