#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/exit_status.hpp"
#include "base/observer.hpp"
#include "grade/context.hpp"
#include "problem/verdict.hpp"
#include "suite/save_cases.hpp"

namespace judge::commands::harden {

struct HardenRequest {
  Duration budget = std::chrono::minutes(1);  ///< For all the searches together.
  std::uint64_t seed = 1;
  std::optional<Tool> generator;  ///< In place of the description's random inputs.
  program::BuildOptions build;    ///< Of the solutions that are expected to fail.
  bool save = false;
  std::string name = "hardened";  ///< Of the saved cases' group, or within a subtask of their files.
};

struct StoppingCase {
  struct Stop {
    std::string solution;
    Verdict verdict = Verdict::wrong_answer;
  };

  suite::FoundCase found;
  std::vector<Stop> stops;
  fs::path file;  ///< Of its input, in the cache.
};

struct Survivor {
  std::string solution;
  std::vector<std::string> subtasks;  ///< That it still passes.
  std::size_t inputs_tried = 0;
};

struct HardenResult {
  std::string problem;
  std::size_t solutions = 0;        ///< That are expected to fail, and could be built.
  std::size_t stopped_already = 0;  ///< By the cases as they were.
  std::vector<StoppingCase> cases;
  std::vector<Survivor> survivors;
  std::vector<std::string> redundant;  ///< Cases that stop no solution that the others do not.
  suite::SavedCases saved;
  Duration time{};
  bool interrupted = false;
  std::optional<Error> error;  ///< From a search or from saving. The findings stand.
};

/// Looks for cases that stop the solutions that are expected to fail, wherever they still pass.
HardenResult harden(grade::Context& context, const HardenRequest& request, Observer& observer);
ExitStatus exit_status_of(const HardenResult& result);

}  // namespace judge::commands::harden
