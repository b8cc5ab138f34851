#include "formats/kattis/package.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>

#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/yaml/parse.hpp"

namespace judge::formats::kattis {
namespace {

bool is_legal_name(const std::string& name) {
  return !name.starts_with('-') && std::all_of(name.begin(), name.end(), [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '.' || letter == '-';
  });
}

std::optional<double> best_of_range(Package& package, const YamlNode& range) {
  const std::vector<std::string> ends = arguments_in(range);
  const auto is_number = [](const std::string& text) {
    char* end = nullptr;
    return !std::isnan(std::strtod(text.c_str(), &end)) && end != text.c_str() && *end == '\0';
  };
  if (ends.size() != 2 || !std::all_of(ends.begin(), ends.end(), is_number)) {
    package.warn(range.where(), "this is ignored: a range is two numbers, as in 'range: 0 100'");
    return std::nullopt;
  }
  const double best = std::strtod(ends[package.problem.scoring.lower_is_better ? 0 : 1].c_str(), nullptr);
  return std::isfinite(best) ? std::optional(best) : std::nullopt;
}

std::string ignored_word(std::string_view kind, const std::string& word,
                         const std::vector<std::string>& known) {
  const std::optional<std::string> nearest = nearest_word(word, known);
  return fmt::format("the unknown {} '{}' is ignored{}", kind, printable(word),
                     nearest ? fmt::format("; did you mean '{}'?", *nearest) : "");
}

}  // namespace

void Package::warn(const Location& where, std::string message) {
  problem.warnings.push_back({where, std::move(message)});
}

void Package::warn_of_unknown_keys(const YamlNode& map, const std::vector<std::string>& known) {
  for (const YamlEntry& entry : map.entries()) {
    const std::string& key = entry.key.text();
    if (std::count(known.begin(), known.end(), key) == 0)
      warn(entry.key.where(), ignored_word("key", key, known));
  }
}

std::vector<std::string> Package::known_words(const YamlNode& node, const std::vector<std::string>& known) {
  std::vector<std::string> words;
  for (const std::string& word : arguments_in(node)) {
    if (std::count(known.begin(), known.end(), to_lower(word)) > 0) {
      words.push_back(to_lower(word));
    } else {
      warn(node.where(), ignored_word("word", word, known));
    }
  }
  return words;
}

void Package::warn_of_all(const fs::path& where, const std::string& lead,
                          const std::vector<std::string>& names) {
  if (!names.empty()) warn({where}, fmt::format("{}: {}", lead, printable(join_some(names, 3))));
}

std::vector<fs::path> Package::list(const fs::path& folder) {
  std::vector<fs::path> paths;
  if (!fs::is_directory(folder)) return paths;
  std::vector<std::string> illegal;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with('.') || name.ends_with('~') || name == "__pycache__") continue;
    // Tools for legacy packages judge such files, so their juries rely on them.
    if (version == Version::legacy || is_legal_name(name)) {
      paths.push_back(entry.path());
    } else {
      illegal.push_back(name);
    }
  }
  std::sort(paths.begin(), paths.end());
  std::sort(illegal.begin(), illegal.end());
  warn_of_all(folder, "ignored, as the format forbids the name", illegal);
  return paths;
}

YamlNode Package::read(const fs::path& file) {
  std::string text = read_file(file);
  for (const auto& [name, value] : problem.solution_defaults.constants) {
    text = replace_all(text, fmt::format("{{{{{}}}}}", name), value);
  }
  return parse_yaml(text, file, &problem.warnings);
}

std::vector<std::string> arguments_in(const YamlNode& node) {
  if (node.is_null()) return {};
  if (node.is_list()) return node.words();
  const std::vector<std::string_view> words = split_words(node.text());
  return {words.begin(), words.end()};
}

bool Package::apply_grader_key(const YamlEntry& entry, GraderRules& rules) {
  const std::string& key = entry.key.text();
  const YamlNode& value = entry.value;
  if (key == "on_reject") {
    for (const std::string& word : known_words(value, {"break", "continue", "first_error", "grade"})) {
      rules.stop_at_failure = word == "break" || word == "first_error";
    }
  } else if (key == "grading") {
    if (!value.is_scalar()) return true;
    for (const std::string& word : known_words(value, {"default", "custom"})) rules.custom = word == "custom";
  } else if (key == "grader_flags") {
    rules.flags = arguments_in(value);
  } else if (key == "accept_score") {
    rules.accept_score = value.number();
  } else if (key == "reject_score") {
    rules.reject_score = value.number();
  } else if (key == "range") {
    rules.best_score = best_of_range(*this, value);
  } else {
    return false;
  }
  return true;
}

}  // namespace judge::formats::kattis
