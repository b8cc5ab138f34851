#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cctype>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "cli/options.hpp"

namespace judge::cli {
namespace {

std::string usage_hint(const Command& command) {
  return fmt::format("usage: judge {0} {1}{2}[OPTIONS]; see `judge {0} --help`", command.name,
                     command.operands, command.operands.empty() ? "" : " ");
}

Error unknown_option(const Command& command, const std::string& word) {
  return Error(fmt::format("`judge {}` has no option {}", command.name, word.substr(0, word.find('='))),
               usage_hint(command));
}

// CLI11 would read -json as -j son, and --html --json as a page called --json.
void refuse_misreadings(const Command& command, const std::vector<std::string>& words) {
  std::string short_letters = "-0123456789.";
  for (const Option& option : options_of(command)) short_letters += option.short_name;
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    const std::optional<Option> option = find_option(command, *word);
    if (option && !option->value.empty()) {
      const bool is_flags = option->name == option::flags.name;
      if (++word != words.end() && (is_flags || !word->starts_with("--") || !find_option(command, *word)))
        continue;
      throw Error(location_of(*option), fmt::format("{} must follow", option->value),
                  fmt::format("{} {}: {}", option->name, option->value, option->help));
    }
    if (word->size() > 2 && find_option(command, word->substr(0, 2)) &&
        word->find_first_not_of(short_letters) != std::string::npos)
      throw unknown_option(command, *word);
  }
}

void check_operand_count(const Command& command, const std::vector<std::string>& operands) {
  if (operands.size() < command.fewest_operands) {
    throw Error(fmt::format("`judge {}` needs {}", command.name, command.operands), usage_hint(command));
  }
  if (operands.size() > command.most_operands) {
    throw Error(fmt::format("unexpected argument \"{}\"", operands[command.most_operands]),
                usage_hint(command));
  }
}

}  // namespace

std::vector<OptionGroup> option_groups(const Command& command) {
  std::vector<OptionGroup> groups = command.groups;
  groups.push_back(option::output_group());
  return groups;
}

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options;
  for (const OptionGroup& group : option_groups(command)) {
    options.insert(options.end(), group.options.begin(), group.options.end());
  }
  return options;
}

std::optional<Option> find_option(const Command& command, std::string_view word) {
  for (const Option& option : options_of(command)) {
    if (!word.empty() && (word == option.name || word == option.short_name)) return option;
  }
  return std::nullopt;
}

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) {
  refuse_misreadings(command, words);
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();

  std::vector<std::pair<std::string_view, const CLI::Option*>> parsed;
  for (const Option& option : options_of(command)) {
    const std::string names =
        fmt::format("{}{}{}", option.short_name, option.short_name.empty() ? "" : ",", option.name);
    parsed.emplace_back(option.name,
                        option.value.empty()
                            ? parser.add_flag(names)->disable_flag_override()
                            : parser.add_option(names)->type_name(std::string(option.value))->take_all());
  }

  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    throw Error(error.what(), usage_hint(command));
  }
  // Operands are what is left over, since CLI11 would split a positional "[a,b]" in two.
  bool options_ended = false;
  for (const std::string& word : parser.remaining()) {
    const bool is_option = !options_ended && word.size() > 1 && word[0] == '-' &&
                           std::isdigit(static_cast<unsigned char>(word[1])) == 0;
    if (is_option && word != "--") throw unknown_option(command, word);
    if (!is_option) operands_.push_back(word);
    options_ended = options_ended || is_option;
  }
  for (const auto& [name, option] : parsed) {
    if (option->count() > 0) given_[name] = option->results();
  }
  if (!has(option::help)) check_operand_count(command, operands_);
}

std::vector<std::string> Arguments::all(const Option& option) const {
  const auto found = given_.find(option.name);
  return found == given_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::text(const Option& option) const {
  const std::vector<std::string> values = all(option);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::optional<std::uint64_t> Arguments::number(const Option& option, std::uint64_t least) const {
  const auto word = text(option);
  if (!word) return std::nullopt;
  const char* const end = word->data() + word->size();
  const auto is_whole_word = [&](std::from_chars_result read) {
    return read.ec == std::errc() && read.ptr == end;
  };

  std::uint64_t whole = 0;
  if (is_whole_word(std::from_chars(word->data(), end, whole)) && whole >= least) return whole;
  // Contestants write 1e5.
  constexpr double largest_exact_real = 9e15;
  double real = 0;
  if (is_whole_word(std::from_chars(word->data(), end, real)) && real >= static_cast<double>(least) &&
      real <= largest_exact_real && real == std::floor(real)) {
    return static_cast<std::uint64_t>(real);
  }
  throw Error(location_of(option),
              fmt::format("expected a whole number from {} up, got \"{}\"", least, *word));
}

std::optional<Duration> Arguments::duration(const Option& option) const {
  const auto word = text(option);
  return word ? std::optional(parse_duration(*word, location_of(option))) : std::nullopt;
}

std::vector<std::string> Arguments::repeat(const std::vector<Option>& options) const {
  std::vector<std::string> words;
  for (const Option& option : options) {
    for (const std::string& value : all(option)) {
      words.emplace_back(option.name);
      if (!option.value.empty()) words.push_back(value);
    }
  }
  return words;
}

}  // namespace judge::cli
