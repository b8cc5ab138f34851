#pragma once

#include <cstdint>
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
};

class ListenObserver : public Observer {
 public:
  using Observer::Observer;
  virtual void listening(std::uint16_t port) = 0;
  virtual void problem_received(const ReceivedProblem& problem) = 0;
};

struct ListenResult {
  std::uint16_t port = 0;
  std::vector<ReceivedProblem> problems;
  bool interrupted = false;
};

/// Writes a problem for each one that Competitive Companion sends. Nothing is ever overwritten.
ListenResult listen(const grade::Session& session, const ListenRequest& request, ListenObserver& observer);

}  // namespace judge::commands::listen
