#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/exit_status.hpp"
#include "base/observer.hpp"
#include "search/suspects.hpp"
#include "suite/save_cases.hpp"

namespace judge::commands::mutate {

struct MutateRequest {
  Duration budget = std::chrono::minutes(2);
  std::uint64_t seed = 1;
  std::optional<Tool> generator;  ///< Gives the inputs in place of the description.
  bool save = false;
  std::string group = "mutants";  ///< Of the saved cases.
};

struct Mutant {
  enum class Status {
    not_reached,  ///< The budget ran out before it was through the cases.
    not_compiled,
    same_binary,
    killed,
    undecided,  ///< It passes every case, and nothing was found that it fails on.
    missed,
  };

  int line = 0;
  std::string change;
  std::string before;  ///< The line, without its indentation.
  std::string after;
  Status status = Status::not_reached;
  std::string killer;            ///< The case that killed it.
  std::size_t inputs_tried = 0;  ///< Beyond the cases.
  std::optional<search::ProvenFailure> counterexample;
};

struct MutateResult {
  std::string problem;
  fs::path source;              ///< The file that was mutated.
  std::vector<Mutant> mutants;  ///< In the order of the source.
  std::size_t cases = 0;
  bool could_search = true;  ///< False with neither a description nor a generator.
  bool out_of_budget = false;
  bool interrupted = false;
  Duration budget{};
  Duration time{};

  std::size_t cases_needed = 0;  ///< To kill every missed mutant.
  suite::SavedCases saved;
  std::optional<Error> error;  ///< From the stress test or from saving. The findings stand.

  std::size_t count(Mutant::Status status) const;
  /// The mutants that compile, and to something else than the reference.
  std::size_t built() const {
    return mutants.size() - count(Mutant::Status::not_compiled) - count(Mutant::Status::same_binary);
  }
};

/// Finds the small bugs in the reference that the problem's cases would let through.
MutateResult mutate(grade::Context& context, const MutateRequest& request, Observer& observer);
/// The result's own, or why no missed mutant is not enough to say that the cases are good.
std::optional<Error> error_of(const MutateResult& result);
ExitStatus exit_status_of(const MutateResult& result);

}  // namespace judge::commands::mutate
