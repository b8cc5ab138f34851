#pragma once

#include <set>
#include <string>
#include <vector>

#include "commands/mutate/mutate.hpp"
#include "commands/mutate/mutation/mutation.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::mutate {

/// The reference, and the mutants that can be made of it, by number. Thread-safe.
class MutantBuilder {
 public:
  /// Throws an Error if the problem has no reference that can be mutated.
  explicit MutantBuilder(const grade::Context& context);

  const grade::BuiltSolution& reference() const { return reference_; }
  const fs::path& file() const { return file_; }
  std::vector<Mutant> describe() const;

  /// Built just as the reference is.
  grade::BuiltSolution build(grade::Worker& worker, std::size_t mutant) const;
  bool is_same_binary(const grade::BuiltSolution& mutant) const;

  /// Several mutants in one unoptimised build.
  struct Batch {
    std::optional<grade::BuiltSolution>
        control;  ///< The unchanged source. Absent if the build came to nothing.
    std::map<std::size_t, grade::BuiltSolution> mutants;
    std::vector<std::size_t> not_compiled;
  };
  bool can_batch(std::size_t mutant) const;
  Batch build_batch(grade::Worker& worker, const std::vector<std::size_t>& mutants) const;

 private:
  grade::BuiltSolution build_text(grade::Worker& worker, const std::string& text) const;

  const grade::Context& context_;
  const grade::BuiltSolution& reference_;
  fs::path file_;
  std::string text_;
  std::vector<mutation::Mutation> mutations_;
  std::set<Hash> own_binaries_;
};

}  // namespace judge::commands::mutate
