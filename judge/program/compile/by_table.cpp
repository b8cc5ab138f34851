#include <fmt/format.h>

#include "program/compile/compile.hpp"

namespace judge::program {
namespace {

/// Go compiles its standard library into a cache of its own, which takes too long to do for each build.
fs::path go_cache(const BuildContext& context) {
  const Cache& cache = context.cache;
  if (std::optional<fs::path> found = cache.find_folder("go", context.toolchain.identity)) return *found;
  return cache.store_folder("go", context.toolchain.identity, cache.stage());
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
    folder.also_writable = {go_cache(context)};
    environment.push_back("GOCACHE=" + folder.also_writable.front().string());
  }
  return folder.run(fill(context.language.compile, values), environment);
}

}  // namespace

Placeholders placeholders_for(const BuildContext& context, const Snapshot& snapshot, const fs::path& folder) {
  const fs::path copies = folder / copies_folder;
  Words sources;
  for (const std::string& name : snapshot.sources) sources.push_back((copies / name).string());
  return {{"compiler", {context.toolchain.executable.string()}},
          {"flags", context.flags},
          {"source", {(copies / snapshot.main).string()}},
          {"source_folder", {(copies / snapshot.main).parent_path().string()}},
          {"sources", sources},
          {"output", {(folder / executable_name).string()}},
          {"folder", {folder.string()}},
          {"main", {snapshot.main_class}}};
}

Compiled compile_by_table(const BuildContext& context, BuildFolder& folder, const Snapshot& snapshot) {
  const Language& language = context.language;
  // Or Node would take the kind of module from some folder above.
  if (language.family == Family::javascript) write_file(folder.path() / "package.json", "{}");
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
  return {result};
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
  return {result};
}

}  // namespace judge::program
