#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "grade/session.hpp"
#include "problem/fault.hpp"
#include "problem/problem.hpp"

namespace judge::grade {

/// Builds a problem's own programs, each once, and says how to run them. Thread-safe.
class Toolbox {
 public:
  Toolbox(Session& session, const Problem& problem);

  /// Its key is new in each session if it may read files that the judge cannot name, so that nothing it did
  /// is reused. Throws a ProblemFault if it does not compile. `role` names it in messages: "checker".
  const program::Program& program_of(Worker& worker, const Tool& tool, std::string_view role) const;
  /// With no arguments yet. It may read anything, and write only in its working folder.
  process::Command command_of(Worker& worker, const Tool& tool, std::string_view role) const;
  /// Generous ones, for a program that has about this many bytes to read.
  process::Limits limits(std::uint64_t workload = 0) const;
  process::Result run(Worker& worker, const process::Command& command, std::uint64_t workload = 0) const;

 private:
  struct ToolBuild {
    std::mutex mutex;
    std::optional<program::Build> build;
    std::optional<program::Program> never_reused;  ///< The same under a key of its own.
  };

  Session& session_;
  Duration base_time_;
  ByteSize memory_;
  bool cases_name_files_;  ///< Whether a tool is given a path along with some case.
  mutable std::mutex mutex_;
  mutable std::map<fs::path, ToolBuild> builds_;
  mutable std::vector<const program::Program*> built_;
};

/// The argument by which a command reaches these bytes: their own file, or a copy under `name`.
std::string pass_as_file(process::Command& command, const std::string& name, const Blob& bytes);
/// "the checker check.cpp"
std::string title_of(const Tool& tool, std::string_view role);
/// "TITLE failed: SIGSEGV (invalid memory access)"
ProblemFault failure_of(const std::string& title, const process::Result& result, std::string advice = {});

}  // namespace judge::grade
