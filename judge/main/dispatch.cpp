#include "main/dispatch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/invocation.hpp"
#include "cli/options.hpp"
#include "cli/signals.hpp"
#include "formats/folder.hpp"
#include "input/interrupt.hpp"
#include "main/help.hpp"
#include "main/mistakes.hpp"
#include "process/machine.hpp"

namespace judge::main {
namespace {

const cli::Command& command_named(const std::string& name) {
  if (const cli::Command* command = find_command(name)) return *command;
  throw Error(fmt::format("unknown command \"{}\"", name), "`judge --help` lists the commands");
}

report::Coloring coloring_of(const cli::Arguments& arguments) {
  const std::string when = arguments.text(cli::option::color).value_or("auto");
  if (when == "auto") return report::Coloring::automatic;
  if (when == "always") return report::Coloring::always;
  if (when == "never") return report::Coloring::never;
  throw Error(cli::location_of(cli::option::color),
              fmt::format("expected auto, always or never, got \"{}\"", when));
}

/// The words with the command first, though --json or --color came before it.
std::vector<std::string> command_first(std::vector<std::string> words) {
  auto word = words.begin();
  while (word != words.end() &&
         (*word == cli::option::json.name || word->starts_with(cli::option::color.name))) {
    word += *word == cli::option::color.name && word + 1 != words.end() ? 2 : 1;
  }
  if (word != words.end()) std::rotate(words.begin(), word, word + 1);
  return words;
}

std::string json_of_failure(const std::string& command, const Error& error, ExitStatus status) {
  return report::json_text(report::json_report(command, status, report::Json::object(), &error));
}

int run_words(const std::vector<std::string>& words, std::optional<report::Terminal>& terminal,
              Cancellation& interrupt) {
  if (words.empty()) {
    terminal->remark(trim(overview_help()));
    return static_cast<int>(ExitStatus::could_not_judge);
  }
  const std::string& first = words.front();
  if (first == "--version" || first == "-V") {
    terminal->line("judge " JUDGE_VERSION);
    return 0;
  }
  if (first == "help" || first == cli::option::help.name || first == cli::option::help.short_name) {
    terminal->write(words.size() > 1 ? command_help(command_named(words[1])) : overview_help());
    return 0;
  }

  const cli::Command& command = command_named(first);
  cli::Arguments arguments(command, {words.begin() + 1, words.end()});
  if (arguments.has(cli::option::help)) {
    terminal->write(command_help(command));
    return 0;
  }
  if (arguments.has(cli::option::json)) {
    cli::set_fallback_reports(json_of_failure(first, Error(Cancelled().what()), ExitStatus::interrupted),
                              json_of_failure(first, Error("the judge failed"), ExitStatus::could_not_judge));
  }
  const report::Coloring coloring = coloring_of(arguments);
  cli::Invocation invocation(command, std::move(arguments), terminal.emplace(coloring), interrupt);
  if (const auto note = note_on_unread_input(command, invocation.arguments())) terminal->note(*note);
  return command.run(invocation);
}

int fail(const std::vector<std::string>& words, report::Terminal& terminal, const Error& error,
         ExitStatus outcome) {
  if (outcome == ExitStatus::interrupted) {
    terminal.remark("interrupted");
  } else {
    terminal.error(error);
  }
  if (std::find(words.begin(), words.end(), cli::option::json.name) != words.end()) {
    try {
      cli::drop_fallback_reports();
      terminal.write(json_of_failure(words.front(), error, outcome));
    } catch (const Error& unwritable) {
      terminal.error(unwritable);
    }
  }
  return static_cast<int>(outcome);
}

}  // namespace

int dispatch(const std::vector<std::string>& words) {
  cli::take_over_signals();
  const std::vector<std::string> ordered = command_first(words);
  std::optional<report::Terminal> terminal(std::in_place, report::Coloring::automatic);
  try {
    // It outlives this function, since a signal may come at any time.
    static Cancellation interrupt;
    input::stop_on(interrupt);
    return run_words(ordered, terminal, interrupt);
  } catch (const Cancelled& cancelled) {
    return fail(ordered, *terminal, Error(cancelled.what()), ExitStatus::interrupted);
  } catch (Error& error) {
    if (!formats::is_file(error.where.file) || error.where.line == 0)
      error.hint = advice_on(ordered).value_or(error.hint);
    return fail(ordered, *terminal, error, ExitStatus::could_not_judge);
  } catch (const fs::filesystem_error& error) {
    return fail(ordered, *terminal, Error(Location{error.path1()}, error.code().message()),
                ExitStatus::could_not_judge);
  } catch (const std::bad_alloc&) {
    return fail(ordered, *terminal, Error("the judge ran out of memory", process::advice_on_limits()),
                ExitStatus::could_not_judge);
  } catch (const std::exception& error) {
    return fail(ordered, *terminal,
                Error(fmt::format("the judge failed: {}", error.what()), process::advice_on_limits()),
                ExitStatus::could_not_judge);
  }
}

}  // namespace judge::main
