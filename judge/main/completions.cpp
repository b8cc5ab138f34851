#include "main/completions.hpp"

#include <fmt/format.h>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "cli/arguments.hpp"

namespace judge::main {
namespace {

constexpr std::string_view bash_frame =
#include "main/embedded/judge.bash.inc"
    ;
constexpr std::string_view zsh_frame =
#include "main/embedded/judge.zsh.inc"
    ;
constexpr std::string_view fish_frame =
#include "main/embedded/judge.fish.inc"
    ;

/// What to offer after an option, as the words of a call to each script's `offer` function.
std::string offer_for(const cli::Option& option) {
  const std::string_view value = option.value;
  if (!option.choices.empty()) return fmt::format("words {}", option.choices);
  if (value == "FILE" || value == "PATH" || value == "PROGRAM") return "files";
  if (value == "DIR") return "folders";
  if (value == "SOLUTION") return "solutions";
  return value == "GLOB" ? "cases" : "nothing";
}

struct OperandOffers {
  std::string_view first;
  std::string_view later;
};

OperandOffers offers_for(const cli::Command& command) {
  const auto takes = [&](std::string_view word) { return command.operands.find(word) != std::string::npos; };
  if (command.most_operands == 0) return {"nothing", "nothing"};
  const std::string_view first = takes("PROBLEM") ? "problems" : "files";
  if (command.most_operands == 1) return {first, "nothing"};
  if (takes("PROBLEM...")) return {first, first};
  return {first, takes("SOLUTION") ? "solutions" : "files"};
}

std::vector<std::string_view> spellings_of(const cli::Option& option) {
  if (option.short_name.empty()) return {option.name};
  return {option.name, option.short_name};
}

std::string zsh_option(const cli::Option& option, std::string_view spelling) {
  const std::string help = replace_all(replace_all(option.help, "[", "\\["), "]", "\\]");
  if (option.value.empty()) return fmt::format("{}[{}]", spelling, help);
  return fmt::format("*{}{}[{}]:{}:{{_judge_offer {}}}", spelling, spelling == option.name ? "=" : "+", help,
                     option.value, offer_for(option));
}

std::string fish_quote(std::string_view text) {
  return "'" + replace_all(replace_all(text, "\\", "\\\\"), "'", "\\'") + "'";
}

std::string fish_option(const cli::Option& option) {
  std::string words = fmt::format("-l {} -d {}", option.name.substr(2), fish_quote(option.help));
  if (!option.short_name.empty()) words += fmt::format(" -s {}", option.short_name.substr(1));
  if (!option.value.empty()) words += fmt::format(" -x -a '(__judge_offer {})'", offer_for(option));
  return words;
}

}  // namespace

std::string bash_completion(const std::vector<cli::Command>& commands) {
  std::string names;
  std::string table;
  for (const cli::Command& command : commands) {
    names += fmt::format(" {}", command.name);
    const OperandOffers operands = offers_for(command);
    table += fmt::format("    {})\n      first={} later={} options=(\n", command.name, operands.first,
                         operands.later);
    for (const cli::Option& option : cli::options_of(command)) {
      for (const std::string_view spelling : spellings_of(option)) {
        table += fmt::format("        [{}]='{}'\n", spelling, option.value.empty() ? "" : offer_for(option));
      }
    }
    table += "      ) ;;\n";
  }
  return replace_all(replace_all(bash_frame, " @NAMES@", names), "    # @TABLE@\n", table);
}

std::string zsh_completion(const std::vector<cli::Command>& commands) {
  std::string names;
  std::string table;
  for (const cli::Command& command : commands) {
    names += fmt::format("    {}\n", shell_quote(fmt::format("{}:{}", command.name, command.summary)));
    table += fmt::format("    {})\n      _arguments -S \\\n", command.name);
    for (const cli::Option& option : cli::options_of(command)) {
      for (const std::string_view spelling : spellings_of(option)) {
        table += fmt::format("        {} \\\n", shell_quote(zsh_option(option, spelling)));
      }
    }
    const OperandOffers operands = offers_for(command);
    table += fmt::format("        '1: :{{_judge_offer {}}}' '*: :{{_judge_offer {}}}' ;;\n", operands.first,
                         operands.later);
  }
  return replace_all(replace_all(zsh_frame, "    # @NAMES@\n", names), "    # @TABLE@\n", table);
}

std::string fish_completion(const std::vector<cli::Command>& commands) {
  std::string table;
  for (const cli::Command& command : commands) {
    table += fmt::format("\ncomplete -c judge -n '__judge_command_is \"\" help' -a {} -d {}\n", command.name,
                         fish_quote(command.summary));
    const std::string rule = fmt::format("complete -c judge -n '__judge_command_is {}'", command.name);
    const OperandOffers operands = offers_for(command);
    table += fmt::format("{} -a '(__judge_operand {} {})'\n", rule, operands.first, operands.later);
    std::string valued;
    for (const cli::Option& option : cli::options_of(command)) {
      table += fmt::format("{} {}\n", rule, fish_option(option));
      if (option.value.empty()) continue;
      for (const std::string_view spelling : spellings_of(option)) valued += fmt::format(" {}", spelling);
    }
    table += fmt::format("set -ga __judge_valued_options{}\n", valued);
  }
  return replace_all(fish_frame, "# @TABLE@\n", table);
}

}  // namespace judge::main
