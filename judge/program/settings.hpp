#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/units.hpp"

namespace judge::program {

using Words = std::vector<std::string>;

/// Adds to the end of a list of words or paths.
template <typename Item>
void append(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

/// A user's addition to the language table, or the parts of a row that they override.
struct LanguageSetting {
  std::string name;
  std::optional<Words> extensions;      ///< With the dot.
  std::optional<std::string> compiler;  ///< The compiler or interpreter: "clang++", "pypy3".
  std::optional<Words> flags;
  std::optional<Words> compile;  ///< Whole commands, with placeholders such as {source}.
  std::optional<Words> run;
  std::optional<std::string> package;  ///< What to install when the compiler is missing.
  std::optional<fs::path> solution_template;
  Location where;
};

/// What judge.yaml and config.yaml say.
struct Settings {
  std::vector<LanguageSetting> languages;  ///< Later ones win.
  std::vector<fs::path> include_paths;
  std::string default_language = "cpp";  ///< Of the solution that `new` and `listen` start.
  std::optional<ByteSize> cache_size;
};

}  // namespace judge::program
