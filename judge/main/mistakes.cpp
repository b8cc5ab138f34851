#include "main/mistakes.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/invocation.hpp"
#include "cli/options.hpp"
#include "formats/folder.hpp"
#include "formats/locate.hpp"
#include "main/command_table.hpp"
#include "main/spelling.hpp"
#include "main/typed_line.hpp"

namespace judge::main {
namespace {

/// Takes the command's name out of the words, wherever it stands. Null if nothing suggests one.
const cli::Command* take_command(Words& words) {
  const auto named =
      std::ranges::find_if(words, [](const std::string& word) { return find_command(word) != nullptr; });
  if (named != words.end()) {
    const cli::Command* command = find_command(*named);
    const bool is_doubled = named != words.begin() && words[0] == "judge";
    words.erase(named);
    if (is_doubled) words.erase(words.begin());
    return command;
  }
  if (words.size() == 1 && formats::is_problem_argument(words[0]) && command_meant_by(words[0]) == nullptr)
    return find_command("list");
  const auto is_program = [](const std::string& word) {
    return formats::is_file(word) || fs::path(word).has_extension();
  };
  if (const cli::Command* command = is_program(words[0]) ? nullptr : command_meant_by(words[0])) {
    words.erase(words.begin());
    if (command->name == "listen") words.clear();
    return command;
  }
  return std::ranges::any_of(words, is_program) ? find_command("submit") : nullptr;
}

Words words_of(const TypedLine& line) {
  Words words = line.operands;
  words.insert(words.end(), line.options.begin(), line.options.end());
  return words;
}

bool is_complete(const TypedLine& line) {
  try {
    const cli::Arguments parsed(*line.command, words_of(line));
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::string text_of(const TypedLine& line) {
  Words words = words_of(line);
  words.insert(words.begin(), {program_invocation_name, std::string(line.command->name)});
  return cli::pasteable_line(words) +
         (line.input_file.empty() ? "" : " < " + cli::pasteable_line({line.input_file})) +
         (line.output_file.empty() ? "" : " > " + cli::pasteable_line({line.output_file}));
}

/// With the options of the command itself, or else of another that takes a solution. No option is guessed
/// from its spelling while one of those commands has it as typed.
std::optional<TypedLine> line_meant(const cli::Command& typed, const Words& words) {
  std::vector<const cli::Command*> commands = {&typed};
  for (const cli::Command& other : all_commands()) {
    if (takes_solution(typed) && takes_solution(other) && &other != &typed) commands.push_back(&other);
  }
  for (const bool guesses : {false, true}) {
    for (const cli::Command* command : commands) {
      std::optional<TypedLine> line = read_line(*command, words, guesses);
      if (!line) continue;
      correct_operands(*line);
      if (line->command == &typed || is_complete(*line)) return line;
    }
  }
  return std::nullopt;
}

std::optional<std::string> owners_of_option(const cli::Command& typed, const Words& words) {
  for (const std::string& word : words) {
    if (cli::find_option(typed, word)) continue;
    Words owners;
    for (const cli::Command& command : all_commands()) {
      if (cli::find_option(command, word)) owners.emplace_back(command.name);
    }
    if (!owners.empty()) return fmt::format("{} is an option of {}", word, join(owners, ", "));
  }
  return std::nullopt;
}

/// The file that standard input is, if nothing has been read from it, as a loop in a script would have.
std::string redirected_file() {
  std::error_code error;
  const fs::path file = fs::read_symlink("/proc/self/fd/0", error);
  return formats::is_file(file) && ::lseek(STDIN_FILENO, 0, SEEK_CUR) == 0 ? display_path(file).string() : "";
}

/// Whether they differ in no more than the order of options and operands, and = before a value.
bool says_the_same(const TypedLine& line, const cli::Command& command, const Words& words) {
  if (line.command != &command || !line.input_file.empty() || !line.output_file.empty()) return false;
  try {
    const cli::Arguments typed(command, words);
    return typed.operands() == line.operands;
  } catch (const Error&) {
    return !is_complete(line);
  }
}

std::optional<std::string> guess_at(Words words) {
  if (words[0] == "version" || words[0] == "-version" || (words.size() == 1 && words[0] == "-v"))
    return fmt::format("did you mean `{} --version`?", cli::pasteable_line({program_invocation_name}));
  const bool names_command = find_command(words[0]) != nullptr;
  if (words[0] == "help" || words[0] == "-help") {
    if (words.size() == 1) return std::nullopt;
    words = {words[1], std::string(cli::option::help.name)};
  }
  const cli::Command* command = take_command(words);
  if (command == nullptr) return std::nullopt;
  std::optional<TypedLine> line = line_meant(*command, words);
  if (names_command && !line) return owners_of_option(*command, words);
  if (names_command && says_the_same(*line, *command, words)) return std::nullopt;
  if (!line) line = {command, words};
  if (!names_command && command->name == "submit" && line->options.empty() && !redirected_file().empty())
    line = {find_command("run"), line->operands, {}, redirected_file()};
  return fmt::format("did you mean `{}`?", text_of(*line));
}

}  // namespace

std::optional<std::string> advice_on(const std::vector<std::string>& words) {
  try {
    return words.empty() ? std::nullopt : guess_at(words);
  } catch (const std::exception&) {
    return std::nullopt;  // The error at hand matters more than one met while guessing.
  }
}

std::optional<std::string> note_on_unread_input(const cli::Command& command,
                                                const cli::Arguments& arguments) {
  if (command.name != "submit" || arguments.operands().empty()) return std::nullopt;
  const TypedLine line{find_command("run"), arguments.operands(), {}, redirected_file()};
  if (line.input_file.empty() || !is_complete(line)) return std::nullopt;
  return fmt::format("`judge submit` does not read standard input; to run on that file, use `{}`",
                     text_of(line));
}

}  // namespace judge::main
