#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "cli/options.hpp"
#include "formats/folder.hpp"
#include "formats/locate.hpp"
#include "main/spelling.hpp"
#include "main/typed_line.hpp"

namespace judge::main {
namespace {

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

bool is_compiler_flag(const std::string& word) {
  return std::ranges::any_of(split_words("-O -D -W -I -std= -fsanitize -fno- -lm -static -pthread"),
                             [&](std::string_view start) { return word.starts_with(start); });
}

class LineReader {
 public:
  LineReader(const cli::Command& command, const Words& words, bool guesses)
      : line_{&command}, next_(words.begin()), end_(words.end()), guesses_(guesses) {}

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

}  // namespace

std::optional<TypedLine> read_line(const cli::Command& command, const Words& words, bool guesses) {
  return LineReader(command, words, guesses).read();
}

}  // namespace judge::main
