#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/observer.hpp"
#include "grade/session.hpp"

namespace judge::commands::listen {

struct ReceivedProblem {
  std::string title;
  fs::path folder;
  fs::path solution;  ///< The file to write the solution in. Empty unless the problem is new.
  std::size_t cases = 0;
  bool is_new = true;  ///< False if it had been received before, and was left as it is.
};

struct ListenRequest {
  fs::path folder;
  std::optional<std::uint16_t> port;
  std::string language;  ///< Of the solutions to start.
  bool flat = false;     ///< Write a.cpp and tests/a/, not a folder for each problem.
  bool once = false;     ///< Stop after one problem, or one contest.
  std::function<void(std::uint16_t port)> on_ready;
  std::function<void(const ReceivedProblem&)> on_problem;
};

struct ListenResult {
  std::uint16_t port = 0;
  std::vector<ReceivedProblem> problems;
  bool interrupted = false;
};

/// Writes a problem for each one that Competitive Companion sends. Nothing is ever overwritten.
ListenResult listen(const grade::Session& session, const ListenRequest& request, Observer& observer);

}  // namespace judge::commands::listen
