#include <fmt/format.h>

#include <algorithm>

#include "program/compile/compile.hpp"
#include "program/flags.hpp"
#include "program/outside_files.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

bool any_code_names_outside_path(const Snapshot& snapshot) {
  return std::ranges::any_of(snapshot.files, [](const auto& file) {
    return file.second.is_code && names_outside_path(file.second.bytes);
  });
}

/// These compilers do not say what they read, so all rests on their being shown no way out of the copies.
bool reads_only_copies(const BuildContext& context, const Snapshot& snapshot) {
  const Language& language = context.language;
  Words words(language.compile.begin() + 1, language.compile.end());
  append(words, snapshot.include_flags);
  append(words, context.flags);
  if (std::ranges::any_of(words, names_outside_path)) return false;
  if (language.family == Family::c || language.family == Family::other) {
    const fs::path& compiler = context.toolchain.executable;
    const bool is_wrapper = !is_system_file(compiler) && !is_machine_code(opening_of(compiler));
    if (is_wrapper || !header_folders({}).empty() || !library_folders({}).empty()) return false;
  } else if (language.family != Family::rust) {
    return true;  // Their sources cannot name a file for the compiler.
  }
  return !any_code_names_outside_path(snapshot);
}

StepResult run_compile_command(const BuildContext& context, BuildFolder& folder, const Snapshot& snapshot,
                               const Words& extra) {
  Placeholders values = placeholders_for(context, snapshot, folder.path());
  values["source"] = {as_argument(snapshot.main)};
  values["sources"].clear();
  for (const std::string& name : snapshot.sources) values["sources"].push_back(as_argument(name));
  append(values["flags"], extra);
  append(values["flags"], snapshot.include_flags);
  Words environment;
  if (context.language.family == Family::go) {
    // Go compiles its standard library into this, which takes too long to do for each build.
    folder.also_writable = {kept_folder(context.cache, "go", context.toolchain.identity)};
    environment.push_back("GOCACHE=" + folder.also_writable.front().string());
  }
  return folder.run(fill(context.language.compile, values), environment);
}

}  // namespace

Placeholders placeholders_for(const BuildContext& context, const Snapshot& snapshot, const fs::path& folder) {
  const fs::path copies = folder / copies_folder;
  Words sources;
  for (const std::string& name : snapshot.sources) sources.push_back((copies / name).string());
  Placeholders values = {{"compiler", {context.toolchain.executable.string()}},
                         {"flags", context.flags},
                         {"source", {(copies / snapshot.main).string()}},
                         {"source_folder", {(copies / snapshot.main).parent_path().string()}},
                         {"sources", sources},
                         {"output", {(folder / executable_name).string()}},
                         {"folder", {folder.string()}},
                         {"main", {snapshot.main_class}}};
  values.insert(context.toolchain.values.begin(), context.toolchain.values.end());
  return values;
}

Compiled compile_by_table(const BuildContext& context, BuildFolder& folder, const Snapshot& snapshot) {
  const Language& language = context.language;
  for (const auto& [name, text] : language.files) write_file(folder.path() / name, text);
  if (language.compile.empty()) return {{true}};

  StepResult result = run_compile_command(context, folder, snapshot, language.static_flags);
  if (!result.succeeded && !language.static_flags.empty() &&
      result.log.find("linking with") != std::string::npos) {
    result = run_compile_command(context, folder, snapshot, {});
  }
  if (!result.succeeded) return {result};
  if (language.family == Family::perl) result.log.clear();  // It says "syntax OK".
  if (snapshot.main_class.empty()) {
    return {{false, fmt::format("{}: there is no main {} to start from\n", snapshot.main,
                                language.family == Family::java ? "method" : "function")}};
  }
  return {result, {.complete = reads_only_copies(context, snapshot)}};
}

Compiled run_build_script(const BuildFolder& folder, const Snapshot& snapshot) {
  StepResult result{true};
  if (const auto script = snapshot.files.find("build"); script != snapshot.files.end()) {
    result = folder.run(script->second.executable ? Words{(folder.sources() / "build").string()}
                                                  : Words{"/bin/sh", "build"});
  }
  std::error_code error;
  if (result.succeeded && !fs::is_regular_file(folder.sources() / "run", error)) {
    return {{false, result.log + "build: the script left no `run` behind\n"}};
  }
  // What holds the path of this folder works only as long as the folder stays where it is.
  const auto holds_own_path = [&](const fs::directory_entry& entry) {
    if (entry.is_symlink(error)) return fs::read_symlink(entry, error).is_absolute();
    return entry.is_regular_file(error) &&
           read_file(entry).find(folder.path().filename().native()) != std::string::npos;
  };
  const bool may_move =
      std::ranges::none_of(fs::recursive_directory_iterator(folder.sources(), error), holds_own_path);
  return {result, {.complete = may_move && !any_code_names_outside_path(snapshot)}};
}

}  // namespace judge::program
