#include "formats/settings_writer.hpp"

#include <fmt/format.h>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "formats/case_writer.hpp"
#include "formats/folder.hpp"
#include "formats/format_version.hpp"
#include "formats/native/case_file.hpp"
#include "formats/native/layout.hpp"
#include "formats/own_file.hpp"
#include "formats/yaml/parse.hpp"
#include "formats/yaml/quote.hpp"

namespace judge::formats {
namespace {

fs::path unused_settings_file(const fs::path& folder) {
  if (problem_file_in(folder).empty()) return folder / "problem.yaml";
  fs::path file = folder / "problem.saved.yaml";
  for (int number = 2; is_present(file); ++number)
    file = folder / fmt::format("problem.saved-{}.yaml", number);
  return file;
}

void write_settings_file(const fs::path& file, const NewSettings& settings) {
  std::string body = fmt::format("format: {}\n", format_version);
  for (const auto& [key, text] : settings) {
    const bool is_block = key == "input_format" || text.find('\n') != std::string::npos;
    body += fmt::format("{}: {}", key,
                        is_block ? yaml_text(with_last_newline(text), 0) : yaml_scalar(text) + '\n');
  }
  write_own_file(file, "settings", body);
}

// Whether a person's file has the same value, though perhaps a path spelt another way.
bool says_the_same(const YamlNode& value, const std::string& text, const Problem& problem) {
  if (!value.is_scalar()) return false;
  for (const fs::path& folder : {problem.solutions_folder, problem.settings_folder, problem.folder}) {
    std::error_code absent;
    if (fs::equivalent(folder / value.text(), problem.settings_folder / text, absent)) return true;
  }
  return trim(value.text()) == trim(text);
}

}  // namespace

SavedSettings save_settings(const Problem& problem, const NewSettings& settings) {
  if (problem.settings_folder.empty()) {
    throw Error(fmt::format("there is nowhere to save settings of {}", problem.name),
                "the judge writes into no package or zip");
  }
  if (!problem.cases_folder.empty()) require_writable(problem);
  const Descriptor lock = lock_folder(problem.settings_folder);
  SavedSettings result;
  NewSettings wanted = settings;
  NewSettings kept;
  for (const fs::path& file : problem_files_in(problem.settings_folder)) {
    const bool is_own = result.file.empty() && read_own_file(file, "settings");
    if (is_own) result.file = file;
    const YamlNode root = read_yaml(file);
    for (const YamlEntry& entry : root.entries()) {
      const std::string& key = entry.key.text();
      if (is_own && key != "format") kept[key] = entry.value.text();
      const auto found = wanted.find(key);
      if (found == wanted.end()) continue;
      const bool is_same = says_the_same(entry.value, found->second, problem);
      if (!is_same && !is_own) {
        result.refused.push_back(
            {entry.key.where(),
             fmt::format("{} was not saved, as you have set it here; edit this line", key)});
      }
      if (is_same || !is_own) wanted.erase(found);
    }
  }
  if (result.file.empty()) result.file = unused_settings_file(problem.settings_folder);
  for (const auto& [key, text] : wanted) {
    if (!fits_in_yaml(text)) throw Error(fmt::format("{} cannot be saved, as it is not UTF-8", key));
    kept[key] = text;
    result.saved.push_back(key);
  }
  if (!wanted.empty()) write_settings_file(result.file, kept);
  return result;
}

void mark_own_folder(const Problem& problem) {
  if (problem.settings_folder.empty() || problem.settings_folder == problem.folder) return;
  const Descriptor lock = lock_folder(problem.settings_folder);
  if (problem_file_in(problem.settings_folder).empty())
    write_settings_file(problem.settings_folder / "problem.yaml", {});
}

std::string path_setting(const Problem& problem, const fs::path& file) {
  std::error_code error;
  const fs::path relative =
      fs::relative(full_path(file).parent_path(), problem.settings_folder, error) / file.filename();
  return error ? full_path(file) : relative.lexically_normal();
}

std::string tool_setting(const Problem& problem, const Tool& tool) {
  std::vector<std::string> words = {path_setting(problem, tool.source.path)};
  if (!tool.source.language.empty())
    words.insert(words.begin(), tool.source.language == "javascript" ? "node" : tool.source.language);
  words.insert(words.end(), tool.arguments.begin(), tool.arguments.end());
  return replace_all(shell_join(words), "'{seed}'", "{seed}");
}

}  // namespace judge::formats
