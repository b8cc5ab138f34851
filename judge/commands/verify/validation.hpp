#pragma once

#include <vector>

#include "commands/verify/finding.hpp"
#include "suite/result_cache.hpp"

namespace judge::commands::verify {

/// Checks inputs by the description and by the validator programs. Thread-safe once made.
class Validation {
 public:
  /// A validator that cannot be built is left out, with a finding.
  Validation(const grade::Context& context, const suite::ResultCache& result_cache, Findings& findings);

  bool checks_anything() const { return context_.inputs.description() != nullptr || !validators_.empty(); }
  bool is_complete() const {
    return checks_anything() && validators_.size() == context_.problem.validators.size();
  }
  /// The first objection to the case's input, if there is one.
  Findings check(grade::Worker& worker, const grade::ReadyCase& ready) const;

 private:
  Findings by_description(const grade::ReadyCase& ready) const;
  Findings by_program(grade::Worker& worker, const Tool& validator, const grade::ReadyCase& ready) const;

  const grade::Context& context_;
  const suite::ResultCache& result_cache_;
  std::vector<const Tool*> validators_;
};

}  // namespace judge::commands::verify
