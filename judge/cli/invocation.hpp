#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "grade/session.hpp"
#include "report/document.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"
#include "suite/selection.hpp"

namespace judge::cli {

/// One run of one command: what was typed, where to print, and what to run programs with.
class Invocation {
 public:
  Invocation(const Command& command, Arguments arguments, report::Terminal& terminal,
             Cancellation& interrupt);

  const Arguments& arguments() const { return arguments_; }
  report::Terminal& terminal() const { return terminal_; }
  /// Requested by Ctrl-C. Once a session exists or this was called, Ctrl-C no longer ends the judge at once.
  const Cancellation& interrupt();
  bool wants_json() const;

  /// From the settings files and --lang, --flags, --debug, -j, --no-sandbox, --no-cache and --shard.
  const program::Settings& settings();
  grade::Session& session();
  grade::SessionOptions session_options() const;
  program::BuildOptions build_options() const;
  suite::Shard shard() const;  ///< 1/1 without the option.

  /// A command to paste into a shell: the judge as it was called, the words, and those of this run's
  /// options that stand in for settings or affect the build.
  std::string command_line(const std::vector<std::string>& words) const;

  /// Prints a result, as JSON or for people, writes the report files asked for, and returns the exit status.
  int conclude(ExitStatus outcome, const std::function<report::Json()>& fields,
               const std::function<void()>& print, const Error* error = nullptr,
               const std::function<void(report::Document&)>& describe = {});

 private:
  void mention_sandbox_gaps();

  const Command& command_;
  Arguments arguments_;
  report::Terminal& terminal_;
  Cancellation& interrupt_;
  std::optional<program::Settings> settings_;
  std::unique_ptr<grade::Session> session_;
};

/// Like shell_join, but on one printable line: other bytes are spelt out, as bash and zsh read them.
std::string pasteable_line(const std::vector<std::string>& words);

}  // namespace judge::cli
