#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/exit_status.hpp"
#include "commands/profile/sweep.hpp"
#include "formats/case_writer.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::profile {

struct ProfileRequest {
  Solution solution;
  program::BuildOptions build;
  Duration budget = std::chrono::seconds(10);  ///< Of the search for the slowest input.
  std::uint64_t seed = 1;
  std::vector<Written> overrides;
  std::optional<std::string> save_as;  ///< Set to save the slowest input; empty for the usual name.
};

struct SlowestInput {
  grade::CaseResult result;  ///< SKIP if it kept to the limits and there is no answer to check it by.
  std::string origin;
  fs::path file;
};

struct ProfileResult {
  std::string problem;
  std::string solution;
  std::string compiler_log;
  Duration time_limit{};
  Curves curves;
  std::optional<SlowestInput> slowest;  ///< Absent if the solution does not compile.
  std::size_t inputs_tried = 0;
  bool ran_out_of_inputs = false;
  std::string unread;  ///< If it left most of a large input unread, how much it read: "4 KiB of 2 MiB".
  std::vector<std::string> guessed;  ///< The variables whose bounds a draft took from the samples.
  std::vector<std::string> notes;    ///< On what was out of reach.
  std::optional<formats::SavedCase> saved;
};

/// Finds how a solution's time grows with each variable, and the valid input on which it is slowest.
/// Throws an Error if the problem has no description.
ProfileResult profile(grade::Context& context, const ProfileRequest& request, Observer& observer);

/// Why finding no failure shows nothing, if that is so.
std::optional<std::string> doubt_about(const ProfileResult& result);
ExitStatus exit_status_of(const ProfileResult& result);

}  // namespace judge::commands::profile
