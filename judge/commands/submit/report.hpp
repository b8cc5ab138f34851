#pragma once

#include <functional>
#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "suite/submit.hpp"

namespace judge::commands::submit {

/// The report of `submit` for people: a line for each case as it is judged, then failures and a summary.
/// Several solutions give a table.
class SubmitReport {
 public:
  /// Commands that the user can paste. Either may be empty.
  struct Commands {
    std::function<std::string(const std::string& solution, const std::string& test)> rerun;
    std::function<std::string(const std::string& solution, const fs::path& input)> shrink;
  };

  SubmitReport(Terminal& terminal, Commands commands);

  void start(const std::vector<std::string>& case_names);
  void add(const grade::CaseResult& result);
  /// Also prints the cases' lines, if they were not added one by one.
  void finish(const suite::SubmitResult& result);

 private:
  void print_details(const suite::SolutionResult& judged, const fs::path& shrinkable_input);

  Terminal& terminal_;
  Commands commands_;
  std::size_t name_width_ = 0;
  bool started_ = false;
};

/// Ends `submit`, or the `merge` of its shards. Only a shard needs the problem.
int conclude_submit(Invocation& invocation, const Problem& problem, const suite::SubmitResult& result,
                    SubmitReport& text);

}  // namespace judge::commands::submit
