#include "program/entry_point.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "program/jvm_classes.hpp"

namespace judge::program {
namespace {

std::string choose_main_file(const Snapshot& snapshot, const Source& source, const Language& language) {
  const auto first_that = [&](auto fits) {
    const auto found = std::ranges::find_if(snapshot.sources, fits);
    return found == snapshot.sources.end() ? std::string() : *found;
  };
  const bool entry_is_class = language.family == Family::java || language.family == Family::kotlin;
  if (!source.entry_point.empty() && !entry_is_class) {
    std::string named = first_that([&](const std::string& name) {
      return ('/' + name).ends_with('/' + source.entry_point) || fs::path(name).stem() == source.entry_point;
    });
    if (!named.empty()) return named;
    if (snapshot.main.empty()) {
      throw Error(fmt::format("the entry point {} is not in {}", source.entry_point,
                              display_path(source.path).string()));
    }
  }
  if (!snapshot.main.empty() && source.overlay.empty()) return snapshot.main;
  for (const char* stem : {"__main__", "main"}) {
    std::string usual =
        first_that([&](const std::string& name) { return to_lower(fs::path(name).stem().string()) == stem; });
    if (!usual.empty()) return usual;
  }
  return snapshot.main.empty() ? snapshot.sources.front() : snapshot.main;
}

bool has_import_statements(std::string_view text) {
  return std::ranges::any_of(split_lines(text), [](std::string_view line) {
    return line.starts_with("import ") || line.starts_with("import{") || line.starts_with("export ");
  });
}

void rename_main_if_needed(Snapshot& snapshot, const Language& language, const Words& standard_modules) {
  const fs::path name = fs::path(snapshot.main).filename();
  const std::string stem = name.stem().string();
  if (language.family == Family::go && snapshot.sources.size() == 1) {
    snapshot.rename_main("main.go");  // Go passes over names such as a_test.go and a_arm.go.
  } else if (language.family == Family::javascript &&
             has_import_statements(snapshot.files[snapshot.main].bytes)) {
    snapshot.rename_main(stem + ".mjs");
  } else if (std::ranges::binary_search(standard_modules, stem) && stem != "__main__") {
    snapshot.rename_main(stem + "_.py");  // Or heapq.py would import itself.
  } else if (!language.extensions.empty() &&
             std::ranges::count(language.extensions, name.extension().string()) == 0) {
    snapshot.rename_main(stem + language.extensions.front());
  }
}

void name_files_after_public_classes(Snapshot& snapshot) {
  for (const std::string& name : Words(snapshot.sources)) {
    const std::string wanted = java_classes_in(snapshot.files[name].bytes).public_class;
    snapshot.main = name;
    if (!wanted.empty()) snapshot.rename_main(wanted + ".java");
  }
}

std::string choose_main_class(Snapshot& snapshot, const Source& source, Family family) {
  Words candidates;
  for (const std::string& name : snapshot.sources) {
    const std::string& text = snapshot.files[name].bytes;
    const Words found =
        family == Family::java ? java_classes_in(text).with_main : kotlin_mains_in(text, name);
    append(candidates, found);
  }
  for (const std::string& wanted : Words{source.entry_point, "Main", "MainKt"}) {
    for (const std::string& name : candidates) {
      if (('.' + name).ends_with('.' + wanted)) return name;
    }
    if (!source.entry_point.empty()) return source.entry_point;
  }
  return candidates.empty() ? "" : candidates.front();
}

}  // namespace

void choose_entry_point(Snapshot& snapshot, const Source& source, const Language& language,
                        const Words& standard_modules) {
  if (snapshot.sources.empty()) {
    throw Error(fmt::format("{} holds no {} source", display_path(source.path).string(), language.name));
  }
  snapshot.main = choose_main_file(snapshot, source, language);
  rename_main_if_needed(snapshot, language, standard_modules);
  if (language.family == Family::java) name_files_after_public_classes(snapshot);
  if (language.family == Family::java || language.family == Family::kotlin) {
    snapshot.main_class = choose_main_class(snapshot, source, language.family);
  } else {
    snapshot.main_class =
        source.entry_point.empty() ? fs::path(snapshot.main).stem().string() : source.entry_point;
  }
}

}  // namespace judge::program
