#include "program/builder.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/text.hpp"
#include "process/warm.hpp"
#include "process/which.hpp"
#include "program/compile/compile.hpp"
#include "program/flags.hpp"
#include "program/language_table.hpp"
#include "program/local_build.hpp"
#include "program/outside_files.hpp"
#include "program/prebuilt.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

// The number rises whenever the same recipe would now give another build.
constexpr std::string_view build_kind = "build-2";

/// Puts folders at the front of a variable that lists some.
void extend_search_path(Words& environment, const std::string& name, Words folders) {
  if (folders.empty()) return;
  append(folders, values_of(environment, name + '='));
  environment.push_back(name + '=' + join(folders, ":"));
}

/// Lets a program load the shared libraries in these folders, and in those of the user's LD_LIBRARY_PATH.
void offer_shared_libraries(Program& program, Words folders) {
  append(folders, folders_in_variable("LD_LIBRARY_PATH"));
  if (folders.empty()) return;
  process::Command& command = program.unsized_command;
  Hasher key;
  key.add(program.key);
  for (const std::string& name : folders) {
    const fs::path folder = fs::path(name) / "";
    if (is_system_file(folder)) continue;
    // Any other folder may also hold the answers.
    const bool is_all_libraries = folder.parent_path().filename().native().starts_with("lib");
    if (is_all_libraries) command.confinement->readable.push_back(folder);
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
      const std::string& file = entry.path().native();
      if (!file.ends_with(".so") && entry.path().filename().native().find(".so.") == std::string::npos)
        continue;
      if (!is_all_libraries) command.confinement->readable.push_back(entry.path());
      key.add(file).add(stamp_of(file));
    }
  }
  program.key = key.finish();
  extend_search_path(command.environment, "LD_LIBRARY_PATH", std::move(folders));
}

process::WarmStart warm_start_of(const Language& language, const fs::path& folder) {
  if (language.family == Family::python && language.name != "python2" && language.run.back() == "{source}") {
    return process::WarmStart::python;
  }
  std::error_code error;
  const bool has_stub = language.run.front() == "{output}" && fs::exists(folder / warm_mark, error);
  return has_stub ? process::WarmStart::native : process::WarmStart::none;
}

}  // namespace

struct Builder::State {
  /// Lets one thread at a time follow a recipe, and remembers what came of it.
  struct SharedBuild {
    std::mutex mutex;
    std::optional<Artifact> artifact;
  };

  LanguageTable languages;
  std::vector<fs::path> include_paths;
  Cache cache;
  Policy policy;
  Toolchains toolchains{cache};
  PrecompiledHeaders headers;
  std::mutex builds_mutex;
  std::map<Hash, SharedBuild> builds;

  SharedBuild& shared_build_for(const Hash& recipe) {
    const std::lock_guard lock(builds_mutex);
    return builds[recipe];
  }

  std::optional<Artifact> find_or_make(const BuildContext& context, const Snapshot& snapshot, Build& build) {
    const Hash recipe =
        Hasher().add(context.hash()).add(snapshot.hash()).add(process::warm_stub_source()).finish();
    SharedBuild& shared = shared_build_for(recipe);
    const std::lock_guard lock(shared.mutex);
    std::error_code error;
    const bool is_current = shared.artifact &&
                            shared.artifact->key == artifact_key(recipe, shared.artifact->dependencies) &&
                            fs::exists(shared.artifact->folder / log_name, error);
    if (!is_current) shared.artifact = policy.reuse ? find_artifact(cache, build_kind, recipe) : std::nullopt;
    build.reused = shared.artifact.has_value();
    if (build.reused) {
      build.log = read_file(shared.artifact->folder / log_name);
    } else {
      BuildOutcome outcome = compile(context, snapshot, headers, policy.reuse ? build_kind : "", recipe);
      shared.artifact = std::move(outcome.artifact);
      build.log = std::move(outcome.log);
    }
    return shared.artifact;
  }

  const Language& installed_choice(process::Runner& runner, const Language& language) {
    if (language.fallback.empty()) return language;
    try {
      toolchains.find(runner, language);
      return language;
    } catch (const MissingToolchain&) {
      return languages.named(language.fallback);
    }
  }

  /// A class path or PYTHONPATH cannot hold a colon, so a folder that has one is reached through a link.
  fs::path without_colon(const fs::path& folder) const {
    if (folder.native().find(':') == std::string::npos) return folder;
    fs::path link = cache.hold(TempFolder()) / "build";
    fs::create_directory_symlink(folder, link);
    return link;
  }

  /// The toolchain that the first word of the language's `run` stands for, unless that word is a build.
  std::optional<Toolchain> runtime_of(const BuildContext& context) {
    const Language& language = context.language;
    const std::string& word = language.run.front();
    if (word == "{java}") return toolchains.find_java_for(context.runner, context.toolchain);
    if (word.starts_with('{')) return std::nullopt;
    return toolchains.find(context.runner,
                           {.name = language.name,
                            .family = language.family == Family::c ? Family::other : language.family,
                            .compiler = word});
  }

  Program program_from(const BuildContext& context, const Snapshot& snapshot, const Artifact& artifact) {
    const Language& language = context.language;
    const bool sanitized = has_sanitizer(context.flags) || has_sanitizer(language.compile);
    Program program{
        .language = language.name, .family = language.family, .debug = context.debug || sanitized};
    process::Command& command = program.unsized_command;
    const fs::path folder = without_colon(artifact.folder);
    command.argv = fill(language.run, placeholders_for(context, snapshot, folder));
    command.warm_start = warm_start_of(language, artifact.folder);
    command.confinement = {.readable = {artifact.folder}};
    command.environment = language.environment;
    if (context.debug) append(command.environment, language.debug_environment);
    if (sanitized) append(command.environment, sanitizer_environment());

    Hasher key;
    key.add(artifact.key).add(join(language.run, "\n")).add(join(command.environment, "\n"));
    const std::optional<Toolchain> runtime = runtime_of(context);
    if (runtime) command.argv.front() = runtime->executable.string();
    const Toolchain& used = runtime ? *runtime : context.toolchain;
    append(command.confinement->readable, used.readable);
    append(command.environment, used.environment);
    Words modules;
    for (const std::string& name : snapshot.module_folders) modules.push_back(folder / copies_folder / name);
    extend_search_path(command.environment, "PYTHONPATH", modules);
    program.key = key.add(used.identity).add(join(snapshot.module_folders, ":")).finish();
    return program;
  }

  Build build_from_source(process::Runner& runner, const Source& source, const Language& language,
                          const BuildOptions& options) {
    const bool by_scripts = language.name == executable_language;
    const Toolchain toolchain = by_scripts ? Toolchain() : toolchains.find(runner, language);
    BuildContext context{runner,
                         cache,
                         language,
                         toolchain,
                         by_scripts ? Words() : flags_for(language, source, options),
                         policy.sandbox,
                         options.debug && !language.debug_flags.empty(),
                         options.quick,
                         policy.reuse};
    const Snapshot snapshot =
        take_snapshot(source, language,
                      {include_paths, toolchain.standard_modules, adds_headers(context.flags),
                       toolchain.module_folders, toolchain.package_folders});
    if (options.for_debugger) context.originals = snapshot.root;
    if (options.local && language.family == Family::c) append(context.flags, debug_macro_flags(snapshot));

    Build build{.absent = snapshot.absent};
    const std::optional<Artifact> artifact = find_or_make(context, snapshot, build);
    Origins origins = snapshot.origins();
    for (const auto& entry : origins) build.files.push_back(entry.second);
    if (!snapshot.cargo_manifest.empty()) {
      for (const fs::path& file : build.files)
        origins[file.lexically_relative(snapshot.cargo_manifest.parent_path())] = file;
    }
    build.log = printable(with_original_paths(origins, build.log));
    if (!artifact) return build;

    Words linked_folders;
    for (const fs::path& file : artifact->dependencies) {
      std::error_code error;
      const auto holds_it = [&](const fs::path& folder) {
        return fs::equivalent(folder / file.filename(), file, error);
      };
      if (file.extension() == ".so" && std::ranges::any_of(library_folders(context.flags), holds_it))
        linked_folders.push_back(file.parent_path());
      if (!is_system_file(file) && !file.native().starts_with("/usr/"))
        (fs::exists(file, error) ? build.files : build.absent).push_back(file);
    }
    if (by_scripts) {
      build.program = prebuilt_program(artifact->folder / copies_folder / "run", cache, true);
      build.program->unsized_command.confinement->readable.push_back(artifact->folder);
      build.program->key = artifact->key;
    } else {
      build.program = program_from(context, snapshot, *artifact);
    }
    offer_shared_libraries(*build.program, std::move(linked_folders));
    for (const auto& [name, copy] : snapshot.data_files) {
      build.program->unsized_command.files[name] = Blob(snapshot.files.at(copy).bytes);
      build.program->key = Hasher().add(build.program->key).add(name).finish();
    }
    if ((options.unconfined || !policy.sandbox) && may_read_outside(snapshot, language))
      build.program->key = unique_key();

    build.program->note_parts(artifact->folder);
    build.program->source = source.original.empty() ? source.path : source.original;
    build.program->folder = artifact->folder;
    build.program->origins = origins;
    if (!source.original.empty()) {
      // The files that the judge wrote around a function are no place to send its author.
      std::erase_if(build.program->origins,
                    [&](const auto& entry) { return entry.second.parent_path() == source.path; });
    }
    return build;
  }
};

Builder::Builder(const Settings& settings, const Cache& cache, Policy policy)
    : state_(new State{LanguageTable(settings.languages), settings.include_paths, cache, policy}) {}

Builder::~Builder() = default;

Build Builder::build(process::Runner& runner, const Source& source, const BuildOptions& options) const {
  if (const Language* named = state_->languages.language_of(source)) {
    const Language& language = state_->installed_choice(runner, *named);
    if (options.local)
      return state_->build_from_source(runner, source, without_online_judge(language), options);
    return state_->build_from_source(runner, source, language, options);
  }
  if (has_own_scripts(source)) {
    return state_->build_from_source(runner, source, {.name = std::string(executable_language)}, options);
  }
  // With every file in its reach, it may read those beside it, and there is no telling which.
  const bool unconfined = options.unconfined || !state_->policy.sandbox;
  Program program = prebuilt_program(source.path, state_->cache, unconfined);
  offer_shared_libraries(program, {});
  if (unconfined) program.key = unique_key();
  return {.program = std::move(program), .files = {fs::absolute(source.path)}, .reused = true};
}

std::vector<fs::path> Builder::files_of(const Source& source, const BuildOptions& options) const {
  const Language* known = recognises(source) ? state_->languages.language_of(source) : nullptr;
  if (known == nullptr && !fs::is_directory(source.path)) return {source.path};
  const Language language = known != nullptr ? *known : Language{.name = std::string(executable_language)};
  SnapshotRules rules{state_->include_paths};
  append(rules.include_paths, header_folders(flags_for(language, source, options)));
  std::vector<fs::path> files;
  for (const auto& [name, origin] : take_snapshot(source, language, rules).origins()) files.push_back(origin);
  return files;
}

std::string Builder::language_of(const Source& source) const {
  const Language* language = state_->languages.language_of(source);
  return language == nullptr ? std::string(executable_language) : language->name;
}

bool Builder::recognises(const Source& source) const {
  try {
    state_->languages.language_of(source);
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::string Builder::extension_of(std::string_view language) const {
  const Words& extensions = state_->languages.named(language).extensions;
  return extensions.empty() ? "" : extensions.front();
}

bool Builder::has_debug_build(std::string_view language) const {
  return language != executable_language && !state_->languages.named(language).debug_flags.empty();
}

std::vector<ToolchainStatus> Builder::toolchains(process::Runner& runner) const {
  std::vector<ToolchainStatus> all;
  for (const Language& language : state_->languages.rows()) {
    ToolchainStatus status{language.name, language.compiler, language.package};
    try {
      const Toolchain found = state_->toolchains.find(runner, language);
      status.path = found.executable;
      status.version = found.version;
    } catch (const MissingToolchain&) {
      if (language.name == "python2") continue;  // Only old packages need it, so its absence is no news.
    }
    all.push_back(std::move(status));
  }
  return all;
}

}  // namespace judge::program
