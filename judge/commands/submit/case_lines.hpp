#pragma once

#include <string>
#include <vector>

#include "grade/case_result.hpp"
#include "report/terminal.hpp"

namespace judge::commands::submit {

/// A line for each case as it is judged. On a terminal, a long list has one line for each group's passes.
class CaseLines {
 public:
  CaseLines(report::Terminal& terminal, const std::vector<std::string>& names);

  void add(const grade::CaseResult& result);
  /// Prints the passes that are held back.
  void end_group();

 private:
  void print(const grade::CaseResult& result) const;

  report::Terminal& terminal_;
  bool folds_;
  std::size_t name_width_ = 0;
  std::string group_;
  std::size_t printed_ = 0;  ///< Of this group's cases.
  std::size_t passes_ = 0;
  grade::CaseResult folded_;  ///< The first of those passes, with the most time and memory of any.
};

}  // namespace judge::commands::submit
