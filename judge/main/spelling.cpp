#include "main/spelling.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "main/command_table.hpp"

namespace judge::main {
namespace {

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

/// The only name that the word starts, or else the nearest.
std::optional<std::string> likely_name(const std::string& word, const std::vector<std::string>& names) {
  const auto is_started = [&](const std::string& name) { return word.size() > 2 && name.starts_with(word); };
  if (std::ranges::count_if(names, is_started) == 1) return *std::ranges::find_if(names, is_started);
  return word.size() > 2 ? nearest_word(word, names) : std::nullopt;
}

}  // namespace

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(split_words(words), word) > 0;
}

std::string letters_of(std::string_view name) {
  return to_lower(replace_all(replace_all(name, "-", ""), "_", ""));
}

const cli::Command* command_meant_by(const std::string& typed) {
  const std::string word = to_lower(typed.substr(std::min(typed.size(), typed.find_first_not_of('-'))));
  for (const Synonyms& synonyms : command_synonyms) {
    if (is_among(word, synonyms.others)) return find_command(synonyms.name);
  }
  std::vector<std::string> names;
  for (const cli::Command& command : all_commands()) names.emplace_back(command.name);
  return find_command(likely_name(word, names).value_or(""));
}

std::optional<cli::Option> option_meant_by(const cli::Command& command, const std::string& word,
                                           bool guesses) {
  if (const auto option = cli::find_option(command, word)) return option;
  const std::vector<cli::Option> options = cli::options_of(command);
  const std::string letters = letters_of(word);
  std::vector<std::string> names;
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

}  // namespace judge::main
