#include "program/compile/dependencies.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "program/flags.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

constexpr std::string_view list_kind = "dependencies";

// These hundreds of files change only along with the compiler, or with a header that is listed.
bool is_compilers_own(const fs::path& file) {
  constexpr std::array folders = {"/c++/", "/bits/", "/lib/gcc/", "/lib/clang/"};
  const auto holds = [&](const char* folder) { return file.native().find(folder) != std::string::npos; };
  return is_system_file(file) && !file.native().ends_with("/stdc++.h") && std::ranges::any_of(folders, holds);
}

bool changed_since(const fs::path& file, Instant started) {
  const std::optional<Instant> changed = time_of_change(file);
  if (!changed || *changed > std::chrono::system_clock::now()) return false;
  // Some file systems count in steps of two seconds.
  const bool is_coarse = *changed == std::chrono::floor<std::chrono::seconds>(*changed);
  return *changed + std::chrono::seconds(is_coarse ? 2 : 0) > started;
}

/// Notes the first part of the path that is missing, which stands for all below it.
void look_for(Dependencies& dependencies, fs::path place, const fs::path& name, Instant started) {
  std::error_code error;
  for (const fs::path& part : name) {
    place /= part;
    if (fs::is_directory(place, error)) continue;
    if (!fs::exists(place, error) || changed_since(place, started)) dependencies.looked_for.push_back(place);
    return;
  }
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
                        const Dependencies& dependencies, Instant started) {
  std::set<std::string> names(dependencies.read.begin(), dependencies.read.end());
  names.insert(dependencies.looked_for.begin(), dependencies.looked_for.end());
  std::vector<fs::path> files(names.begin(), names.end());
  const Hash key = artifact_key(recipe, files);
  const auto is_gone = [](const fs::path& file) { return !time_of_change(file); };
  if (!dependencies.complete || std::ranges::any_of(dependencies.read, is_gone) ||
      std::ranges::any_of(files, [&](const fs::path& file) { return changed_since(file, started); })) {
    return {cache.hold(std::move(staged)), unique_key(), std::move(files)};
  }
  if (kind.empty()) return {cache.hold(std::move(staged)), key, std::move(files)};
  if (!names.empty()) cache.store(list_kind, recipe, Blob(join({names.begin(), names.end()}, "\n")));
  return {cache.store_folder(kind, key, std::move(staged)), key, std::move(files)};
}

std::vector<fs::path> paths_in_rule(std::string_view rule) {
  std::vector<fs::path> files;
  std::string word;
  const auto end_word = [&] {
    if (word.starts_with('/')) files.emplace_back(word);
    word.clear();
  };
  for (std::size_t at = rule.find(": "); at < rule.size(); ++at) {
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

void add_headers(Dependencies& dependencies, std::string_view rule, std::vector<Import> named,
                 const std::vector<fs::path>& folders, Instant started) {
  std::set<std::string> names;
  for (const fs::path& file : paths_in_rule(rule)) {
    if (!is_compilers_own(file)) dependencies.read.push_back(file);
    // The rule does not say how a header was spelt, so both "vector" and "bits/stl_vector.h" are tried.
    if (!folders.empty()) names.insert({file.filename(), file.parent_path().filename() / file.filename()});
    std::error_code error;
    if (is_system_file(file) || file.extension() == ".gch" || !fs::is_regular_file(file, error)) continue;
    for (Import& imported : imports_in(read_program_file(file), file, Family::c)) {
      if (imported.kind == Import::Kind::quoted)
        look_for(dependencies, file.parent_path(), imported.name, started);
      named.push_back(std::move(imported));
    }
  }
  for (const Import& imported : named) {
    if (imported.kind == Import::Kind::computed) continue;
    names.insert(imported.name);
    for (const char* folder : {"/usr/local/include", "/usr/include"})
      look_for(dependencies, folder, imported.name, started);
  }
  for (const fs::path& folder : folders) {
    for (const std::string& name : names) look_for(dependencies, folder, name, started);
  }
}

void add_libraries(Dependencies& dependencies, std::string_view rule, const Words& flags, Instant started) {
  // Each input has a line to itself at the rule's end. Linkers differ in whether they escape blanks.
  for (const std::string_view line : split_lines(rule)) {
    if (!line.starts_with('/') || !line.ends_with(':')) continue;
    const fs::path file = replace_all(line.substr(0, line.size() - 1), "\\ ", " ");
    (is_system_file(file) ? dependencies.looked_for : dependencies.read).push_back(file);
  }
  std::vector<fs::path> folders = library_folders(flags);
  folders.emplace_back("/usr/local/lib");
  for (const std::string& name : values_of(flags, "-l")) {
    const Words files =
        name.starts_with(':') ? Words{name.substr(1)} : Words{"lib" + name + ".a", "lib" + name + ".so"};
    for (const fs::path& folder : folders) {
      for (const std::string& file : files) look_for(dependencies, folder, file, started);
    }
  }
}

}  // namespace judge::program
