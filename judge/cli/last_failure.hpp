#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/invocation.hpp"

namespace judge::cli {

/// What `judge run` needs to meet a failure again.
struct LastFailure {
  fs::path folder;                 ///< In which the words were typed.
  std::vector<std::string> words;  ///< The operands and options of `judge run`.
};

/// The problem settings that decide how a solution is run, and not how its output is judged.
OptionGroup settings_of_a_run();

/// Remembers a solution's latest failure, and returns the short command that runs it on that input.
/// `selection` is {"--case", NAME} or {"--tests", the folder that holds the one input}.
std::string record_failure(Invocation& invocation, const std::vector<std::string>& problem_words,
                           const std::string& solution, const std::vector<std::string>& selection);
std::optional<LastFailure> last_failure_of(const Cache& cache, const std::string& solution);

}  // namespace judge::cli
