#include "main/help.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "report/layout.hpp"

namespace judge::main {
namespace {

constexpr std::size_t help_width = 80;

std::string help_row(std::string_view term, std::string_view meaning, std::size_t column) {
  std::string head = fmt::format("  {}", term);
  std::string text;
  if (head.size() + 2 > column) text = std::exchange(head, "") + "\n";
  for (const std::string& line : report::wrap(meaning, help_width - column)) {
    text += fmt::format("{:{}}{}\n", std::exchange(head, ""), column, line);
  }
  return text;
}

}  // namespace

std::string synopsis_of(const cli::Option& option) {
  return fmt::format("{}{}{}{}{}", option.short_name, option.short_name.empty() ? "" : ", ", option.name,
                     option.value.empty() ? "" : " ", option.value);
}

std::string overview_help() {
  std::string text =
      "A local judge and test harness for competitive programming.\n\n"
      "Usage: judge COMMAND [ARGUMENTS]\n\nCommands:\n";
  for (const cli::Command& command : main::all_commands())
    text += help_row(command.name, command.summary, 12);
  return text +
         "\nExamples:\n"
         "  judge submit a.cpp\n"
         "  judge submit bomberman periodic.cpp\n"
         "  judge stress a.cpp --against brute.py --input-format 'n: 1..9; a[n]: -9..9'\n\n"
         "Exit status: 0 all as wanted, 1 found a failure, 2 could not judge,\n"
         "130 interrupted. `judge COMMAND --help` lists a command's options;\n"
         "`judge --version` prints the version.\n";
}

std::string command_help(const cli::Command& command) {
  std::string text = fmt::format("Usage: judge {} {}{}[OPTIONS]\n\n{}\n", command.name, command.operands,
                                 command.operands.empty() ? "" : " ",
                                 join(report::wrap(command.description, help_width), "\n"));
  text += "\nExamples:\n";
  for (const cli::Example& example : command.examples) {
    text += fmt::format("  {}\n{}", example.line, help_row("", example.purpose, 6));
  }
  for (const cli::OptionGroup& group : cli::option_groups(command)) {
    text += fmt::format("\n{}:\n", group.title);
    for (const cli::Option& option : group.options) text += help_row(synopsis_of(option), option.help, 25);
  }
  return text;
}

}  // namespace judge::main
