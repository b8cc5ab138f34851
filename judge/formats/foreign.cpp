#include "formats/foreign.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"

namespace judge::formats {
namespace {

struct ForeignFormat {
  std::string_view file;
  std::string_view name;
  std::string_view words;  ///< Where other tools use the file's name too, it must hold one of these.
};

constexpr ForeignFormat foreign_formats[] = {
    {"task.yaml", "CMS", "time_limit timeout memory_limit memlimit n_input"},
    {"task.yaml.orig", "CMS", ""},
    {"init.yml", "DMOJ", "archive test_cases checker"},
    {"generators/generators.yaml", "BAPCtools", ""},
    {"problem.json", "TPS", "time_limit timeLimit memory_limit"},
    {"problem.conf", "UOJ", ""},
    {"problem.cfg", "ejudge", ""},
    {"problem.rbx.yml", "rbx", ""},
    {"domjudge-problem.ini", "DOMjudge", ""},
    {"config.yaml", "Hydro", "subtasks: checker_type: time: memory:"},
    {"testdata/config.yaml", "Hydro", ""},
    {"config.yml", "SIO2", "time_limit memory_limit"},
    {"config.yml", "Luogu", "timeLimit"},
    {"data.yml", "SYZOJ", "subtasks inputFile"},
    {"config", "Pisek", "[task]"},
    {"metadata.json", "atcoder-tools", "sample_in_pattern"},
    {"spec.cpp", "tcframe", "tcframe/"},
    {"PROBLEM", "Rime", "time_limit"},
};

bool holds_any_word(const fs::path& file, const std::vector<std::string_view>& words) {
  if (words.empty()) return true;
  const std::string text = read_text(file);
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

}  // namespace

std::optional<ForeignFile> find_foreign_file(const fs::path& folder) {
  for (const ForeignFormat& format : foreign_formats) {
    const fs::path file = folder / format.file;
    if (is_file(file) && holds_any_word(file, split_words(format.words)))
      return ForeignFile{file, format.name};
  }
  return std::nullopt;
}

void warn_of_foreign_file(const fs::path& folder, Problem& problem) {
  const auto foreign = find_foreign_file(folder);
  if (!foreign) return;
  Warning warning{{display_path(foreign->path)},
                  fmt::format("the judge does not read the format of {}, so the limits, checker and scoring "
                              "of this problem do not apply; give them as options such as --time-limit, or "
                              "in a problem.yaml",
                              foreign->format)};
  const auto is_same = [&](const Warning& other) { return other.message == warning.message; };
  if (std::none_of(problem.warnings.begin(), problem.warnings.end(), is_same))
    problem.warnings.push_back(std::move(warning));
}

void refuse_foreign_folder(const fs::path& folder, std::string_view consequence) {
  const auto foreign = find_foreign_file(folder);
  if (!foreign) return;
  throw Error({display_path(foreign->path)},
              fmt::format("the judge does not read the format of {}, and {}", foreign->format, consequence),
              "generate the tests with that tool, then name their folder with --tests and the limits with "
              "--time-limit and --memory-limit");
}

}  // namespace judge::formats
