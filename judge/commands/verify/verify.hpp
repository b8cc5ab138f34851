#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/observer.hpp"
#include "commands/verify/result.hpp"
#include "grade/session.hpp"

namespace judge::commands::verify {

struct VerifyRequest {
  std::vector<fs::path> problems;
  std::function<Problem(const fs::path&)> open;
  program::BuildOptions build;
  /// Solutions are dealt out whole. A problem's other checks go with its reference.
  std::optional<suite::Shard> shard;
  bool update = false;
  bool strict = false;
};

class VerifyObserver : public Observer {
 public:
  using Observer::Observer;

  virtual void problem_verified(const VerifiedProblem& /*problem*/) {}
};

/// Checks inputs, answers, the lock and the solutions' verdicts. A problem that fails does not stop the rest.
VerifyResult verify(grade::Session& session, const VerifyRequest& request, VerifyObserver& observer);

}  // namespace judge::commands::verify
