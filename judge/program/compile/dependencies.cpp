#include "program/compile/dependencies.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

constexpr std::string_view list_kind = "dependencies";

// These hundreds of files change only along with the compiler, or with a header that is listed.
bool is_compilers_own(std::string_view path) {
  constexpr std::array folders = {"/c++/", "/bits/", "/lib/gcc/", "/lib/clang/"};
  const auto holds = [&](const char* folder) { return path.find(folder) != std::string_view::npos; };
  return path.starts_with("/usr/") && !path.starts_with("/usr/local/") && !path.ends_with("/stdc++.h") &&
         std::ranges::any_of(folders, holds);
}

}  // namespace

Hash artifact_key(const Hash& recipe, const std::vector<fs::path>& dependencies) {
  Hasher hasher;
  hasher.add(recipe);
  for (const fs::path& file : dependencies) hasher.add(file.native()).add(stamp_of(file));
  return hasher.finish();
}

std::optional<Artifact> find_artifact(const Cache& cache, std::string_view kind, const Hash& recipe) {
  Artifact artifact;
  const std::string list = cache.find(list_kind, recipe).value_or(Blob()).text();
  for (const std::string_view line : split_lines(list)) artifact.dependencies.emplace_back(line);
  artifact.key = artifact_key(recipe, artifact.dependencies);
  std::optional<fs::path> folder = cache.find_folder(kind, artifact.key);
  if (!folder) return std::nullopt;
  artifact.folder = std::move(*folder);
  return artifact;
}

Artifact store_artifact(const Cache& cache, std::string_view kind, const Hash& recipe, TempFolder staged,
                        std::vector<fs::path> dependencies, fs::file_time_type started) {
  std::ranges::sort(dependencies);
  dependencies.erase(std::unique(dependencies.begin(), dependencies.end()), dependencies.end());
  const Hash key = artifact_key(recipe, dependencies);
  const fs::file_time_type now = fs::file_time_type::clock::now();
  std::string list;
  for (const fs::path& file : dependencies) {
    std::error_code error;
    const fs::file_time_type changed = fs::last_write_time(file, error);
    if (error || (changed > started && changed <= now)) {
      const Hash unique = Hasher().add(key).add(staged.path().native()).finish();
      return {cache.hold(std::move(staged)), unique, dependencies};
    }
    list += file.string() + '\n';
  }
  if (!list.empty()) cache.store(list_kind, recipe, Blob(list));
  return {cache.store_folder(kind, key, std::move(staged)), key, std::move(dependencies)};
}

std::vector<fs::path> dependencies_in(std::string_view rule) {
  std::vector<fs::path> files;
  std::string word;
  const auto end_word = [&] {
    if (word.starts_with('/') && !word.ends_with(':') && !is_compilers_own(word)) files.emplace_back(word);
    word.clear();
  };
  for (std::size_t at = 0; at < rule.size(); ++at) {
    const std::string_view pair = rule.substr(at, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      word += rule[++at];
    } else if (rule[at] == ' ' || rule[at] == '\n' || pair == "\\\n") {
      end_word();
    } else {
      word += rule[at];
    }
  }
  end_word();
  return files;
}

}  // namespace judge::program
