#include "main/mistakes.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/invocation.hpp"
#include "cli/options.hpp"
#include "formats/folder.hpp"
#include "formats/locate.hpp"
#include "main/command_table.hpp"
#include "main/typed_line.hpp"

namespace judge::main {
namespace {

using Words = std::vector<std::string>;

/// A name of ours, and what other tools and first guesses call it.
struct Synonyms {
  std::string_view name;
  std::string_view others;
};

constexpr Synonyms command_synonyms[] = {
    {"submit", "test t s check judge grade eval evaluate"},
    {"run", "r exec execute compile build debug"},
    {"listen", "download d dl fetch parse"},
    {"gen", "generate generate-input g/i random"},
    {"stress", "fuzz hack diff compare duel"},
    {"shrink", "minimize minimise reduce"},
    {"new", "init create"},
    {"list", "ls problems show info"},
    {"profile", "bench benchmark time"},
    {"bundle", "expand"},
    {"export", "zip pack package"},
};

// Where a word stands twice, the first option that the command has is meant.
constexpr Synonyms option_synonyms[] = {
    {"--budget", "time duration seconds"},
    {"--time-limit", "t tl tle time timeout"},
    {"--memory-limit", "m ml mle mem memory"},
    {"--tests", "d dir directory testdir testcases"},
    {"--case", "only filter testcase"},
    {"--tolerance", "e eps epsilon error precision"},
    {"--checker", "judgecommand judge spj"},
    {"--interactor", "interactive"},
    {"--against", "brute bruteforce correct reference ref naive slow hackexpected"},
    {"--generator", "g gen"},
    {"--iterations", "n count runs"},
    {"--count", "n number iterations"},
    {"--input-format", "input format constraints"},
    {"--lang", "l language"},
    {"--flags", "cflags cxxflags"},
    {"--debug", "g sanitize asan"},
    {"--jobs", "threads parallel workers"},
    {"--fail-fast", "x bail"},
    {"--out", "o output dir"},
    {"--html", "report"},
    {"--seed", "s"},
    {"--watch", "w"},
};

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(split_words(words), word) > 0;
}

/// The only name that the word starts, or else the nearest.
std::optional<std::string> likely_name(const std::string& word, const Words& names) {
  const auto is_started = [&](const std::string& name) { return word.size() > 2 && name.starts_with(word); };
  if (std::ranges::count_if(names, is_started) == 1) return *std::ranges::find_if(names, is_started);
  return word.size() > 2 ? nearest_word(word, names) : std::nullopt;
}

/// Text pasted from a page may have long dashes.
std::string with_plain_dashes(const std::string& word) {
  for (const std::string_view dash : {"\u2013", "\u2014", "\u2212"}) {
    if (word.starts_with(dash)) return "--" + word.substr(dash.size());
  }
  return word;
}

bool looks_like_option(const std::string& typed) {
  const std::string word = with_plain_dashes(typed);
  return word.size() > 1 && word[0] == '-' && std::isdigit(static_cast<unsigned char>(word[1])) == 0;
}

/// "timelimit" for --time-limit, -Time_Limit and the like.
std::string letters_of(std::string_view name) {
  return to_lower(replace_all(replace_all(name, "-", ""), "_", ""));
}

const cli::Command* command_meant_by(const std::string& typed) {
  const std::string word = to_lower(typed.substr(std::min(typed.size(), typed.find_first_not_of('-'))));
  for (const Synonyms& synonyms : command_synonyms) {
    if (is_among(word, synonyms.others)) return find_command(synonyms.name);
  }
  Words names;
  for (const cli::Command& command : all_commands()) names.emplace_back(command.name);
  return find_command(likely_name(word, names).value_or(""));
}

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

std::optional<cli::Option> option_meant_by(const cli::Command& command, const std::string& word,
                                           bool guesses) {
  if (const auto option = cli::find_option(command, word)) return option;
  const std::vector<cli::Option> options = cli::options_of(command);
  const std::string letters = letters_of(word);
  Words names;
  names.reserve(options.size());
  for (const cli::Option& option : options) names.push_back(letters_of(option.name));
  for (const Synonyms& synonyms : option_synonyms) {
    const auto option = cli::find_option(command, synonyms.name);
    if (option && is_among(letters, synonyms.others) && std::ranges::count(names, letters) == 0)
      return option;
  }
  const auto found = std::ranges::find(names, guesses ? likely_name(letters, names).value_or("") : letters);
  return found == names.end() ? std::nullopt : std::optional(options[found - names.begin()]);
}

bool is_compiler_flag(const std::string& word) {
  return std::ranges::any_of(split_words("-O -D -W -I -std= -fsanitize -fno- -lm -static -pthread"),
                             [&](std::string_view start) { return word.starts_with(start); });
}

/// Reads words as one command would, were its options spelt right.
class LineReader {
 public:
  LineReader(const cli::Command& command, const Words& words, bool guesses)
      : line_{&command}, next_(words.begin()), end_(words.end()), guesses_(guesses) {}

  /// Nothing if one of the options is not this command's.
  std::optional<TypedLine> read() {
    while (next_ != end_) {
      const std::string& word = *next_++;
      if (word == "--") return std::nullopt;
      if (word == "help" && !formats::is_present(word)) {
        line_.options.emplace_back(cli::option::help.name);
      } else if (!looks_like_option(word)) {
        read_operand(word);
      } else if (!read_option(with_plain_dashes(word))) {
        return std::nullopt;
      }
    }
    if (!compiler_flags_.empty()) add(cli::option::flags.name, join(compiler_flags_, " "));
    return line_;
  }

 private:
  void read_operand(const std::string& word) {
    const bool is_range = word.find('=') != std::string::npos && word.find('/') == std::string::npos &&
                          !formats::is_present(word);
    if (is_range && cli::find_option(*line_.command, cli::option::set.name))
      return add(cli::option::set.name, word);
    line_.operands.push_back(word);
  }

  bool read_option(const std::string& word) {
    const cli::Command& command = *line_.command;
    const std::string name = word.substr(0, word.find('='));
    const std::string letters = letters_of(name);
    const auto has_value = [&] { return name != word || next_ != end_; };
    const auto value = [&] { return name != word ? word.substr(name.size() + 1) : *next_++; };
    if (is_compiler_flag(word) && cli::find_option(command, cli::option::flags.name)) {
      compiler_flags_.push_back(word);
    } else if (word.starts_with("-j") && word.size() > 2 &&
               word.find_first_not_of("0123456789", 2) == std::string::npos) {
      line_.options.push_back(word);
    } else if (letters == "nocolor" || letters == "nocolour") {
      add(cli::option::color.name, "never");
    } else if (takes_solution(command) && has_value() &&
               (is_among(letters, "c command") || names_input_file(letters))) {
      line_.operands.push_back(value());
    } else if ((command.name == "run" || command.name == "bundle") && has_value() &&
               is_among(letters, "o out output")) {
      line_.output_file = value();
    } else if (const auto option = option_meant_by(command, name, guesses_)) {
      line_.options.emplace_back(name == option->short_name ? option->short_name : option->name);
      if (!option->value.empty() && has_value()) line_.options.push_back(value());
      read_stray_value(*option);
    } else {
      return false;
    }
    return true;
  }

  bool names_input_file(const std::string& letters) const {
    return is_among(letters, "i in input stdin") && next_ != end_ && formats::is_file(*next_);
  }

  void read_stray_value(const cli::Option& option) {
    const auto is_stray = [&] {
      return next_ != end_ && !looks_like_option(*next_) && !formats::is_problem_argument(*next_);
    };
    if (option.name == cli::option::json.name && is_stray() && next_->ends_with(".json") &&
        line_.command->name != "merge") {
      line_.output_file = *next_++;
    } else if (option.name == cli::option::save.name && is_stray() && !formats::is_present(*next_) &&
               !fs::path(*next_).has_extension() &&
               cli::find_option(*line_.command, cli::option::name.name)) {
      add(cli::option::name.name, *next_++);
    } else if (option.name == cli::option::input_format.name &&
               line_.options.back().find(' ') == std::string::npos) {
      while (is_stray() && !formats::is_present(*next_)) line_.options.back() += " " + *next_++;
    }
  }

  void add(std::string_view option, const std::string& value) {
    line_.options.insert(line_.options.end(), {std::string(option), value});
  }

  TypedLine line_;
  Words::const_iterator next_;
  Words::const_iterator end_;
  bool guesses_;
  Words compiler_flags_;
};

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
      std::optional<TypedLine> line = LineReader(*command, words, guesses).read();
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
