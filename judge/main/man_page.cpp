#include "main/man_page.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "main/help.hpp"

namespace judge::main {
namespace {

constexpr std::string_view page_frame =
#include "main/embedded/judge.1.inc"
    ;

/// One line of text in which roff changes nothing, so that what is copied from the page can be typed.
std::string roff(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> escapes[] = {
      {"\\", "\\e"},  {"-", "\\-"},   {"'", "\\(aq"}, {"\"", "\\(dq"},
      {"`", "\\(ga"}, {"^", "\\(ha"}, {"~", "\\(ti"}};
  std::string escaped(text);
  for (const auto& [plain, escape] : escapes) escaped = replace_all(escaped, plain, escape);
  return escaped.starts_with('.') ? "\\&" + escaped : escaped;
}

std::string option_entry(const cli::Option& option) {
  return fmt::format(".TP\n.B {}\n{}\n", roff(synopsis_of(option)), roff(option.help));
}

/// By entry, since one name may mean different things to two commands.
using OptionUses = std::map<std::string, int>;

std::string command_section(const cli::Command& command, const OptionUses& uses) {
  std::string text =
      fmt::format(".SS judge {} {}\n{}\n", command.name, roff(command.operands), roff(command.description));
  std::vector<std::string> shared;
  for (const cli::Option& option : cli::options_of(command)) {
    if (uses.at(option_entry(option)) == 1) {
      text += option_entry(option);
    } else {
      shared.push_back(roff(option.name));
    }
  }
  text += fmt::format(".PP\nShared options: {}.\n", join(shared, ", "));
  for (const cli::Example& example : command.examples) {
    text += fmt::format(".PP\n{}:\n.RS 2\n.B {}\n.RE\n", roff(example.purpose), roff(example.line));
  }
  return text;
}

}  // namespace

std::string man_page(const std::vector<cli::Command>& commands) {
  OptionUses uses;
  for (const cli::Command& command : commands) {
    for (const cli::Option& option : cli::options_of(command)) ++uses[option_entry(option)];
  }
  std::string sections;
  for (const cli::Command& command : commands) sections += command_section(command, uses);
  std::string shared;
  for (const cli::Command& command : commands) {
    for (const cli::Option& option : cli::options_of(command)) {
      if (std::exchange(uses[option_entry(option)], 0) > 1) shared += option_entry(option);
    }
  }
  const std::string page = replace_all(page_frame, "@VERSION@", JUDGE_VERSION);
  return replace_all(replace_all(page, "@COMMANDS@\n", sections), "@SHARED_OPTIONS@\n", shared);
}

}  // namespace judge::main
