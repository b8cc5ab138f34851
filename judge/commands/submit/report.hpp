#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "commands/submit/case_lines.hpp"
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

  /// With `fits_screen`, the deciding failure and all that follows it are cut to fit the screen.
  SubmitReport(Terminal& terminal, Commands commands, bool fits_screen = false);

  void start(const std::vector<std::string>& case_names) { lines_.emplace(terminal_, case_names); }
  void add(const grade::CaseResult& result) { lines_->add(result); }
  /// Also prints the cases' lines, if they were not added one by one.
  void finish(const suite::SubmitResult& result);

  std::string debug_command;  ///< Runs a lone solution by hand on its deciding case. May be empty.

 private:
  void print_details(const suite::SolutionResult& judged, const fs::path& shrinkable_input);

  Terminal& terminal_;
  Commands commands_;
  bool fits_screen_;
  std::optional<CaseLines> lines_;
};

/// Ends `submit`, or the `merge` of its shards. Only a shard needs the problem.
int conclude_submit(Invocation& invocation, const Problem& problem, const suite::SubmitResult& result,
                    SubmitReport& text);

}  // namespace judge::commands::submit
