#include "formats/kattis/package.hpp"

#include <fmt/core.h>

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

std::optional<double> best_of_range(const YamlNode& range, bool lower_is_better) {
  const std::vector<std::string> ends = arguments_in(range);
  if (ends.size() != 2) throw range.error("a range is two numbers", "write it as in 'range: 0 100'");
  const double best = std::strtod(ends[lower_is_better ? 0 : 1].c_str(), nullptr);
  return std::isfinite(best) ? std::optional(best) : std::nullopt;
}

}  // namespace

void Package::warn(const Location& where, std::string message) {
  problem.warnings.push_back({where, std::move(message)});
}

void Package::warn_of_unknown_keys(const YamlNode& map, const std::vector<std::string>& known) {
  for (const YamlEntry& entry : map.entries()) {
    const std::string& key = entry.key.text();
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    const std::optional<std::string> nearest = nearest_word(key, known);
    warn(entry.key.where(), fmt::format("the unknown key '{}' is ignored{}", printable(key),
                                        nearest ? fmt::format("; did you mean '{}'?", *nearest) : ""));
  }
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

bool apply_grader_key(const YamlEntry& entry, bool lower_is_better, GraderRules& rules) {
  const std::string& key = entry.key.text();
  const YamlNode& value = entry.value;
  if (key == "on_reject") {
    rules.stop_at_failure = value.text() != "continue" && value.text() != "grade";
  } else if (key == "grading") {
    rules.custom = value.is_scalar() && value.text() == "custom";
  } else if (key == "grader_flags") {
    rules.flags = arguments_in(value);
  } else if (key == "accept_score") {
    rules.accept_score = value.number();
  } else if (key == "reject_score") {
    rules.reject_score = value.number();
  } else if (key == "range") {
    rules.best_score = best_of_range(value, lower_is_better);
  } else {
    return false;
  }
  return true;
}

}  // namespace judge::formats::kattis
