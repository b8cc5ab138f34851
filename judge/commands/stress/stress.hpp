#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/exit_status.hpp"
#include "search/failure_search.hpp"
#include "search/input_source.hpp"
#include "search/shrink.hpp"

namespace judge::commands::stress {

/// What `stress` and `shrink` have in common. The problem's reference is what the solution is held against.
struct ShrinkRequest {
  Solution solution;
  program::BuildOptions build;
  search::ShrinkLimits shrinking;
  bool names_reference = false;     ///< The reference is a brute force of the user's, not the problem's own.
  bool doubts_description = false;  ///< It is a draft, and may allow invalid inputs.
  bool save = false;
  std::string case_name;
};

struct StressRequest {
  ShrinkRequest common;
  search::SearchLimits limits;
  std::uint64_t seed = 1;
  std::optional<Written> overrides;
  std::optional<Tool> generator;
  bool exhaustive = false;
};

struct Counterexample {
  search::FoundFailure finding;  ///< Its failure is the shrunk one.
  ByteSize first_size;
  std::optional<search::ShrinkResult> shrinking;  ///< How shrinking went, if it was tried.
  std::size_t repeats = 0;                        ///< Further runs on the final input.
  std::size_t repeats_passed = 0;                 ///< If any did, the solution is flaky.
  fs::path input_file;   ///< In a folder of its own, beside its answer if there is one.
  std::string saved_as;  ///< The name of its case.
};

struct StressResult {
  std::string problem;
  std::string solution;
  std::string reference;  ///< Empty if there is none.
  bool has_checker_program = false;
  std::vector<program::Build> builds;  ///< Of both, for the files that they read.
  std::optional<std::string> compile_error;
  std::optional<search::FailureSearchResult> searched;  ///< Not for `shrink`.
  suite::Shard shard;
  std::optional<search::ExhaustiveInputs::Covered> covered;
  std::optional<Counterexample> counterexample;
  std::vector<std::string> notes;  ///< Sentences that qualify the finding or the pass.
  bool interrupted = false;
  std::optional<Error> error;  ///< One that must not hide what was found or tried.
};

/// Looks for an input on which the solution fails, and shrinks it.
StressResult stress(grade::Context& context, const StressRequest& request, Observer& observer);
/// Shrinks an input on which it fails. `file` names that input in errors.
StressResult shrink(grade::Context& context, const ShrinkRequest& request, const Blob& input,
                    const fs::path& file, Observer& observer);

ExitStatus exit_status_of(const StressResult& result);

}  // namespace judge::commands::stress
