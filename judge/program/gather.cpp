#include "program/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "program/entry_point.hpp"
#include "program/imports.hpp"
#include "program/installed_modules.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

fs::path absolute_path(const fs::path& path) {
  const fs::path normal = fs::absolute(path).lexically_normal();
  fs::path tidy = normal.has_filename() ? normal : normal.parent_path();
  // After a link, ".." does not lead where its spelling suggests.
  std::error_code error;
  if (std::count(path.begin(), path.end(), "..") == 0 || fs::equivalent(path, tidy, error)) return tidy;
  return fs::weakly_canonical(path, error);
}

bool is_header(const fs::path& file) {
  const fs::path extension = file.extension();
  return extension == ".h" || extension == ".hpp" || extension == ".hh" || extension == ".inc";
}

/// Most compilers refuse bytes that are not UTF-8, even in a comment. The others get a source's own bytes.
std::string for_compiler(const std::string& bytes, Family family) {
  const bool declares_coding =
      family == Family::python && bytes.substr(0, 200).find("coding") != std::string::npos;
  const bool takes_any_bytes =
      family == Family::c || family == Family::perl || family == Family::other || declares_coding;
  return with_lf_endings(takes_any_bytes ? decode_if_marked(bytes) : decode_text(bytes));
}

fs::path overlay_for(const Source& source, const Language& language) {
  if (source.overlay.empty()) return {};
  const bool is_python3 = language.name == "python" || language.name == "pypy";
  for (const std::string& name : Words{language.name, is_python3 ? "python3" : language.name, "default"}) {
    std::error_code error;
    if (fs::is_directory(source.overlay / name, error)) return absolute_path(source.overlay / name);
  }
  return {};
}

fs::path cargo_manifest_above(const fs::path& file) {
  for (fs::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    std::error_code error;
    if (fs::is_regular_file(folder / "Cargo.toml", error)) return folder / "Cargo.toml";
  }
  return {};
}

/// Gathers files under the absolute paths at which the program expects them.
class Gatherer {
 public:
  Gatherer(const Source& source, const Language& language, const SnapshotRules& rules)
      : source_(source),
        language_(language),
        rules_(rules),
        in_place_(rules.headers_in_place),
        installed_(language.family, rules) {
    for (const fs::path& grader : source.graders) {
      if (!language.has_extension(grader)) continue;
      graders_.push_back(absolute_path(grader));
      include_paths_.push_back(graders_.back().parent_path());
    }
    for (const auto* paths : {&source.include_paths, &rules.include_paths}) {
      for (const fs::path& path : *paths) include_paths_.push_back(absolute_path(path));
    }
    if (language.family != Family::python) return;
    module_folders_ = rules.module_folders;
    append(module_folders_, include_paths_);
  }

  Snapshot gather() {
    add_program();
    takes_constants_ = true;
    if (const fs::path overlay = overlay_for(source_, language_); !overlay.empty()) add_folder(overlay);
    for (const fs::path& grader : graders_) add(source_folder_ / grader.filename(), grader, true);
    takes_constants_ = !source_.constants_only_in_overlay;
    const std::set<fs::path> given = given_places();
    while (!unread_.empty()) {
      const fs::path place = std::move(unread_.back());
      unread_.pop_back();
      for (const Import& imported : imports_in(files_[place].bytes, place, language_.family)) {
        follow(imported, place.parent_path());
      }
    }
    for (const fs::path& package : packages_) add_rest_of(package);
    snapshot_.files_in_place = installed_.hash();
    if (in_place_ && language_.family == Family::c) leave_headers_in_place(given);
    return finish(given);
  }

 private:
  void add_program() {
    const fs::path path = absolute_path(source_.path);
    const fs::path original = source_.original.empty() ? fs::path() : absolute_path(source_.original);
    const bool is_folder = fs::is_directory(path);
    source_folder_ = !original.empty() ? original.parent_path() : is_folder ? path : path.parent_path();
    if (is_folder) {
      add_folder(path);
    } else {
      single_file_ = source_folder_ / name_for_grader().value_or(path.filename());
      add(single_file_, path, true);
      if (language_.name == "rust" && original.empty() && graders_.empty())
        snapshot_.cargo_manifest = cargo_manifest_above(path);
    }
    const auto driver = files_.find(is_folder ? original : single_file_);
    if (!original.empty() && driver != files_.end()) driver->second.origin = original;
  }

  /// Where a grader imports the solution, that has the name of the first module which is found nowhere else.
  std::optional<fs::path> name_for_grader() const {
    for (const fs::path& grader : graders_) {
      for (const Import& wanted : imports_in(read_program_file(grader), grader, language_.family)) {
        const bool is_module = wanted.kind == Import::Kind::module || wanted.kind == Import::Kind::beside;
        const fs::path name = fs::path(wanted.name).lexically_normal();
        if (is_module && !name.has_parent_path() && !is_standard_module(name) && !installed_.holds(name))
          return name;
      }
    }
    return std::nullopt;
  }

  void add_folder(const fs::path& folder) {
    for (const fs::path& name : files_under(folder)) {
      add(source_folder_ / name, folder / name, language_.has_extension(name) || is_header(name));
    }
  }

  void add(const fs::path& place, const fs::path& origin, bool is_source) {
    std::string bytes = read_program_file(origin);
    const bool is_script = !interpreter_of(bytes).empty();
    if (is_source || is_script) {
      bytes = for_compiler(bytes, language_.family);
      unread_.push_back(place);
    }
    if (takes_constants_ && !source_.constants.empty() && bytes.find('\0') == std::string::npos) {
      for (const auto& [name, value] : source_.constants)
        bytes = replace_all(bytes, fmt::format("{{{{{}}}}}", name), value);
    }
    const bool executable = is_script || is_machine_code(bytes);
    files_[place] = {std::move(bytes), origin, executable, is_source || is_script};
  }

  /// A library's package may load any of its files by a name that it computes.
  void add_rest_of(const fs::path& package) {
    for (const fs::path& name : files_under(package)) {
      if (files_.contains(package / name)) continue;
      add(package / name, package / name, false);
      unchecked_.insert(package / name);
    }
  }

  bool try_adding(const fs::path& spelling, bool is_source = true) {
    const fs::path place = spelling.lexically_normal();
    std::error_code error;
    if (files_.contains(place)) return true;
    if (const auto made = source_.generated_headers.find(place); made != source_.generated_headers.end()) {
      files_[place] = {.bytes = made->second, .is_code = true};
      return true;
    }
    if (!fs::is_regular_file(spelling, error)) {
      snapshot_.absent.push_back(place);
      return false;
    }
    add(place, absolute_path(spelling), is_source);
    return true;
  }

  void follow(const Import& imported, const fs::path& folder) {
    using enum Import::Kind;
    const fs::path name = imported.name;
    if (imported.kind == Import::Kind::on_path) {
      append(module_folders_, {absolute_path(folder / name), absolute_path("." / name)});
    } else if (imported.kind == nearby) {
      for (const char* above : {".", "..", "../..", "../../.."})
        nearby_folders_.insert(absolute_path(folder / above / name));
    } else if (imported.kind == computed || name.is_absolute()) {
      in_place_ = true;
    } else if (imported.kind == quoted || imported.kind == angled) {
      if (find_header(imported, folder)) snapshot_.own_headers.insert(imported.name);
    } else if (!is_standard_module(name)) {
      try_adding(folder / name, imported.kind != data);
      if (imported.kind == Import::Kind::module) find_module(name);
    }
  }

  void find_module(const fs::path& name) {
    try_adding(source_folder_ / name);
    if (*name.begin() == "..") return;
    installed_.note(name);
    for (const fs::path& folder : module_folders_) {
      if (folder == source_folder_ || !try_adding(folder / name)) continue;
      used_paths_.insert(folder);
      if (name.filename() == "__init__.py") packages_.insert(folder / *name.begin());
    }
    // These folders are guesses. The program's own change to sys.path picks the right one among the copies.
    for (const fs::path& folder : nearby_folders_) {
      if (!files_.contains(folder / name) && try_adding(folder / name)) unchecked_.insert(folder / name);
    }
  }

  bool is_standard_module(const fs::path& name) const {
    return !name.empty() &&
           std::ranges::binary_search(rules_.standard_modules, name.begin()->stem().string());
  }

  bool find_header(const Import& header, const fs::path& folder) {
    const bool is_quoted = header.kind == Import::Kind::quoted;
    if (is_quoted && try_adding(folder / header.name)) return true;
    std::vector<fs::path> paths = include_paths_;
    if (is_quoted || header.name == "testlib.h") paths.insert(paths.begin(), source_folder_);
    const auto found =
        std::ranges::find_if(paths, [&](const fs::path& path) { return try_adding(path / header.name); });
    if (found == paths.end()) return false;
    used_paths_.insert(header.name == "testlib.h" ? move_beside_source(*found / header.name) : *found);
    return true;
  }

  /// The build then does not depend on where the problem lies, so problems with the same checker share it.
  fs::path move_beside_source(const fs::path& place) {
    auto file = files_.extract(place);
    file.key() = source_folder_ / place.filename();
    std::ranges::replace(unread_, place, file.key());
    files_.insert(std::move(file));
    return source_folder_;
  }

  std::set<fs::path> given_places() const {
    std::set<fs::path> places;
    for (const auto& entry : files_) places.insert(entry.first);
    return places;
  }

  void leave_headers_in_place(const std::set<fs::path>& given) {
    Hasher hasher;
    std::erase_if(files_, [&](const auto& entry) {
      if (given.contains(entry.first) || entry.second.origin.empty()) return false;
      hasher.add(entry.first.native()).add(entry.second.bytes);
      return true;
    });
    snapshot_.files_in_place = hasher.finish();
    snapshot_.include_flags.push_back((used_paths_.contains(source_folder_) ? "-I" : "-iquote") +
                                      source_folder_.string());
    for (const fs::path& path : include_paths_) snapshot_.include_flags.push_back("-I" + path.string());
    used_paths_.clear();
  }

  fs::path common_folder() const {
    fs::path root = source_folder_;
    const auto reach = [&](const fs::path& place) {
      while (*place.lexically_relative(root).begin() == "..") root = root.parent_path();
    };
    for (const auto& entry : files_) reach(entry.first);
    for (const fs::path& path : used_paths_) reach(path);
    return root;
  }

  Snapshot finish(const std::set<fs::path>& given) {
    const fs::path root = snapshot_.root = common_folder();
    for (auto& [place, file] : files_) {
      const std::string name = place.lexically_relative(root).string();
      const bool is_source = given.contains(place)
                                 ? language_.has_extension(place) || place == single_file_
                                 : language_.family == Family::python && !unchecked_.contains(place);
      if (is_source) snapshot_.sources.push_back(name);
      if (place == (graders_.empty() ? single_file_ : source_folder_ / graders_.front().filename()))
        snapshot_.main = name;
      if (source_.data_in_working_folder && given.contains(place) && !file.is_code && !file.executable)
        snapshot_.data_files[place.lexically_relative(source_folder_)] = name;
      snapshot_.files[name] = std::move(file);
    }
    for (const fs::path& path : module_folders_) {
      if (used_paths_.erase(path) > 0) snapshot_.module_folders.push_back(path.lexically_relative(root));
    }
    include_paths_.insert(include_paths_.begin(), source_folder_);
    for (const fs::path& path : include_paths_) {
      if (used_paths_.erase(path) > 0)
        snapshot_.include_flags.push_back("-I" + path.lexically_relative(root).string());
    }
    if (language_.name != executable_language) {
      choose_entry_point(snapshot_, source_, language_, rules_.standard_modules);
    }
    return std::move(snapshot_);
  }

  const Source& source_;
  const Language& language_;
  const SnapshotRules& rules_;
  bool in_place_;
  bool takes_constants_ = !source_.constants_only_in_overlay;
  InstalledModules installed_;
  std::vector<fs::path> graders_;
  std::vector<fs::path> module_folders_;
  std::set<fs::path> nearby_folders_;
  std::set<fs::path> packages_;
  std::set<fs::path> unchecked_;  ///< Copied in case they are needed, so their syntax is no concern.
  fs::path source_folder_;
  fs::path single_file_;
  std::vector<fs::path> include_paths_;
  std::set<fs::path> used_paths_;
  std::map<fs::path, Snapshot::File> files_;
  std::vector<fs::path> unread_;
  Snapshot snapshot_;
};

}  // namespace

Snapshot take_snapshot(const Source& source, const Language& language, const SnapshotRules& rules) {
  return Gatherer(source, language, rules).gather();
}

}  // namespace judge::program
