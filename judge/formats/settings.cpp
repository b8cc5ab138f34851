#include "formats/settings.hpp"

#include <cstdlib>

#include "formats/folder.hpp"
#include "formats/format_version.hpp"
#include "formats/yaml/parse.hpp"

namespace judge::formats {
namespace {

fs::path path_from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

fs::path user_settings_folder() {
  const fs::path configured = path_from_environment("XDG_CONFIG_HOME");
  return (configured.empty() ? path_from_environment("HOME") / ".config" : configured) / "judge";
}

fs::path path_in_settings(const std::string& text, const fs::path& folder) {
  return full_path(text.starts_with("~/") ? path_from_environment("HOME") / text.substr(2) : folder / text);
}

program::LanguageSetting read_language_setting(const YamlEntry& entry, const fs::path& folder) {
  const YamlNode& node = entry.value;
  node.allow_only({"extensions", "compiler", "flags", "compile", "run", "package", "template"});
  program::LanguageSetting language{.name = entry.key.text(), .where = entry.key.where()};
  if (const YamlNode* extensions = node.find("extensions")) {
    language.extensions = extensions->words();
    for (std::string& extension : *language.extensions) {
      if (!extension.starts_with('.')) extension.insert(0, ".");
    }
  }
  if (const YamlNode* compiler = node.find("compiler")) {
    const std::string& name = compiler->text();
    language.compiler = name.find('/') == std::string::npos ? name : path_in_settings(name, folder).string();
  }
  if (const YamlNode* flags = node.find("flags")) language.flags = flags->words();
  if (const YamlNode* compile = node.find("compile")) language.compile = compile->words();
  if (const YamlNode* run = node.find("run")) language.run = run->words();
  if (const YamlNode* package = node.find("package")) language.package = package->text();
  if (const YamlNode* file = node.find("template")) {
    language.solution_template = path_in_settings(file->text(), folder);
  }
  return language;
}

void apply_settings_file(program::Settings& settings, const fs::path& file) {
  const YamlNode root = read_yaml(file);
  check_format_version(root);
  root.allow_only({"format", "default_language", "include_paths", "cache_size", "languages"});
  if (const YamlNode* language = root.find("default_language")) settings.default_language = language->text();
  if (const YamlNode* size = root.find("cache_size"))
    settings.cache_size = parse_size(size->text(), size->where());
  if (const YamlNode* paths = root.find("include_paths")) {
    auto place = settings.include_paths.begin();  // A stronger file's paths are searched first.
    for (const YamlNode& path : paths->one_or_many()) {
      place = settings.include_paths.insert(place, path_in_settings(path.text(), file.parent_path())) + 1;
    }
  }
  if (const YamlNode* languages = root.find("languages")) {
    for (const YamlEntry& entry : languages->entries()) {
      settings.languages.push_back(read_language_setting(entry, file.parent_path()));
    }
  }
}

}  // namespace

std::vector<fs::path> settings_files(const fs::path& folder) {
  std::vector<fs::path> files;
  if (fs::path own = yaml_file_in(user_settings_folder(), "config"); !own.empty())
    files.push_back(std::move(own));
  for (const fs::path& enclosing : folders_upward(folder)) {
    fs::path shared = yaml_file_in(enclosing, "judge");
    if (shared.empty()) continue;
    files.push_back(std::move(shared));
    break;
  }
  return files;
}

program::Settings read_settings(const std::vector<fs::path>& files) {
  program::Settings settings;
  for (const fs::path& file : files) apply_settings_file(settings, file);
  return settings;
}

}  // namespace judge::formats
