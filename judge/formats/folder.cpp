#include "formats/folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <fstream>

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::formats {
namespace {

fs::path first_named(const std::vector<fs::path>& paths, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (const fs::path& path : paths) {
      if (to_lower(path.filename().native()) == name) return path;
    }
  }
  return {};
}

std::vector<fs::path> paths_in_order(const fs::path& folder, std::vector<std::string> names) {
  std::sort(names.begin(), names.end(), natural_less);
  std::vector<fs::path> paths;
  paths.reserve(names.size());
  for (const std::string& name : names) paths.push_back(folder / name);
  return paths;
}

}  // namespace

fs::path Listing::file_named(std::initializer_list<std::string_view> names) const {
  return first_named(files, names);
}

fs::path Listing::folder_named(std::initializer_list<std::string_view> names) const {
  return first_named(folders, names);
}

Listing list_folder(const fs::path& folder) {
  if (!is_folder(folder)) return {};
  std::vector<std::string> files;
  std::vector<std::string> folders;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    std::string name = entry->path().filename();
    if (name.starts_with('.') || name.ends_with('~') || name == "__MACOSX" || name == "__pycache__") continue;
    std::error_code unreachable;
    if (entry->is_directory(unreachable)) {
      folders.push_back(std::move(name));
    } else if (entry->is_regular_file(unreachable) || unreachable) {
      files.push_back(std::move(name));
    }
  }
  if (error) throw Error(fmt::format("cannot read {}: {}", display_path(folder).string(), error.message()));
  return {paths_in_order(folder, std::move(files)), paths_in_order(folder, std::move(folders))};
}

bool is_folder(const fs::path& path) {
  std::error_code unreachable;
  return fs::is_directory(path, unreachable);
}

bool is_file(const fs::path& path) {
  std::error_code unreachable;
  return fs::is_regular_file(path, unreachable);
}

bool is_present(const fs::path& path) {
  std::error_code unreachable;
  return fs::exists(path, unreachable);
}

fs::path full_path(const fs::path& path) {
  fs::path full = path.is_absolute() ? path : fs::current_path() / path;
  // After a link, .. is the parent of its target, which only the file system knows.
  if (std::find(full.begin(), full.end(), "..") != full.end()) {
    std::error_code error;
    const fs::path parent = fs::weakly_canonical(full.parent_path(), error);
    if (!error) full = parent / full.filename();
  }
  full = full.lexically_normal();
  return full.has_filename() ? full : full.parent_path();
}

std::vector<fs::path> folders_upward(const fs::path& folder) {
  std::vector<fs::path> folders = {full_path(folder)};
  while (folders.back().has_relative_path()) folders.push_back(folders.back().parent_path());
  return folders;
}

std::string extension_of(const fs::path& path) { return to_lower(path.extension().native()); }

bool is_yaml_name(const fs::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".yaml" || extension == ".yml" || (extension == ".txt" && is_yaml_name(path.stem()));
}

fs::path yaml_file_in(const fs::path& folder, const std::string& stem) {
  // Enclosing folders are searched too, and one of those may be too large to list.
  std::string spelling = stem;
  for (const std::size_t capitals : {std::size_t{0}, std::size_t{1}, stem.size()}) {
    for (std::size_t i = 0; i < capitals; ++i) spelling[i] = static_cast<char>(std::toupper(stem[i]));
    for (const char* extension : {".yaml", ".yml", ".YAML", ".YML", ".yaml.txt"}) {
      if (is_file(folder / (spelling + extension))) return folder / (spelling + extension);
    }
  }
  return {};
}

bool file_starts_with(const fs::path& path, std::string_view bytes) {
  std::string start(bytes.size(), '\0');
  std::ifstream file(path, std::ios::binary);
  return file.read(start.data(), static_cast<std::streamsize>(start.size())) && start == bytes;
}

bool is_compiled_program(const fs::path& path) { return file_starts_with(path, "\177ELF"); }

}  // namespace judge::formats
