#include "program/toolchain.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "base/text.hpp"
#include "process/which.hpp"
#include "program/probe.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

constexpr std::string_view toolchain_kind = "toolchain-3";

void add_prefix(std::vector<fs::path>& readable, const fs::path& prefix) {
  // Not the whole prefix, which may be a home folder.
  if (prefix != "/usr" && prefix != "/")
    append(readable, {prefix / "bin", prefix / "lib", prefix / "lib64", prefix / "libexec"});
}

/// Adds all by which a version manager chooses what its shim runs.
void add_version_choices(Hasher& key, const fs::path& command) {
  constexpr std::array prefixes = {"PATH=",  "HOME=",  "PYENV_", "RUSTUP_", "ASDF_",  "MISE_",    "JENV_",
                                   "PLENV_", "NODENV", "VOLTA_", "GOROOT",  "GOENV_", "JAVA_HOME"};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    for (const char* prefix : prefixes) {
      if (std::string_view(*variable).starts_with(prefix)) key.add(*variable);
    }
  }
  const auto add_file = [&](const fs::path& file) {
    if (const std::string stamp = stamp_of(file); !stamp.empty()) key.add(file.native()).add(stamp);
  };
  std::error_code error;
  for (fs::path folder = fs::current_path(error); folder.has_relative_path(); folder = folder.parent_path()) {
    for (const char* name : {".python-version", "rust-toolchain", "rust-toolchain.toml", ".tool-versions",
                             "mise.toml", ".node-version", ".java-version", ".perl-version", ".go-version"}) {
      add_file(folder / name);
    }
  }
  add_file(command.parent_path().parent_path() / "version");
  if (const char* rustup = std::getenv("RUSTUP_HOME")) add_file(fs::path(rustup) / "settings.toml");
  if (const char* home = std::getenv("HOME")) {
    for (const char* name : {".rustup/settings.toml", ".tool-versions", ".config/mise/config.toml"}) {
      add_file(fs::path(home) / name);
    }
  }
}

/// Adds all by which an interpreter is told where modules lie.
void add_module_choices(Hasher& key, Family family) {
  for (const char* name : {"PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "PYTHONNOUSERSITE", "PERL5LIB"}) {
    std::error_code error;
    if (const char* value = std::getenv(name)) key.add(name).add(value).add(fs::current_path(error).native());
  }
  const char* home = std::getenv("HOME");
  if (home != nullptr && family == Family::python) key.add(home);  // It holds the user's packages.
}

/// Such as CONDA_PREFIX and KOTLIN_HOME, by which a wrapper script finds the rest of its installation.
Words variables_that_locate(const fs::path& executable) {
  Words variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    const std::string_view name = variable.substr(0, variable.find('='));
    const bool names_folder = name.ends_with("_HOME") || name.ends_with("_ROOT") || name.ends_with("_PREFIX");
    if (names_folder && variable.find("=/") == name.size() &&
        executable.native().starts_with(variable.substr(name.size() + 1)))
      variables.emplace_back(variable);
  }
  return variables;
}

/// Nothing if a file that the facts rest on has changed since.
std::optional<Toolchain> toolchain_from(std::string_view facts) {
  Toolchain toolchain{.identity = hash_of(facts)};
  for (const std::string_view line : split_lines(facts)) {
    const std::string_view name = line.substr(0, line.find(' '));
    const std::string_view value = trim(line.substr(name.size()));
    if (name == "executable") toolchain.executable = value;
    if (name == "version") toolchain.version = value;
    if (name == "clang") toolchain.is_clang = true;
    if (name == "prefix") add_prefix(toolchain.readable, value);
    if (name == "readable" || name == "packages") toolchain.readable.emplace_back(value);
    if (name == "packages") toolchain.package_folders.emplace_back(value);
    if (name == "library") toolchain.module_folders.emplace_back(value);
    if (name == "csc" || name == "references") toolchain.values[std::string(name)].emplace_back(value);
    if (name == "environment") toolchain.environment.emplace_back(value);
    if (name == "modules") {
      for (const std::string_view word : split_words(value)) toolchain.standard_modules.emplace_back(word);
    }
    if (name == "stamp" && !value.starts_with('#' + stamp_of(value.substr(value.find(' ') + 1)) + ' '))
      return std::nullopt;
  }
  append(toolchain.readable, installation_of(toolchain.executable));
  append(toolchain.environment, variables_that_locate(toolchain.executable));
  return toolchain;
}

std::string advice_for(const Language& language) {
  if (language.name == "python2") return "Debian has dropped Python 2; install it with pyenv or conda";
  if (language.package.empty()) return fmt::format("install it, or change `{}` in judge.yaml", language.name);
  return fmt::format("install the package {0}, as with: sudo apt install {0}", language.package);
}

}  // namespace

Toolchain Toolchains::find(process::Runner& runner, const Language& language) {
  const std::optional<fs::path> command = process::which(language.compiler);
  if (!command) {
    throw MissingToolchain(
        fmt::format("{} needs `{}`, which is not installed", language.name, language.compiler),
        advice_for(language));
  }
  std::error_code error;
  const fs::path target = fs::canonical(*command, error);
  Hasher hasher;
  hasher.add(language.name).add(command->native()).add(target.native()).add(stamp_of(target));
  if (!target.native().starts_with("/usr/") || target.filename() == "rustup")
    add_version_choices(hasher, *command);
  if (language.is_script()) add_module_choices(hasher, language.family);
  const Hash key = hasher.finish();

  const std::lock_guard lock(mutex_);
  std::string& facts = facts_[key];
  if (facts.empty()) facts = cache_.find(toolchain_kind, key).value_or(Blob()).text();
  if (!facts.empty()) {
    if (std::optional<Toolchain> known = toolchain_from(facts)) return std::move(*known);
  }
  try {
    facts = probe(runner, language.family, *command);
  } catch (const MissingToolchain& broken) {
    throw MissingToolchain(
        fmt::format("{} needs `{}`, which {}", language.name, language.compiler, broken.what()),
        advice_for(language));
  }
  cache_.store(toolchain_kind, key, Blob(facts));
  if (std::optional<Toolchain> found = toolchain_from(facts)) return std::move(*found);
  throw Error(fmt::format("{} changed while it was being used", command->string()), "try again");
}

Toolchain Toolchains::find_java_for(process::Runner& runner, const Toolchain& compiler) {
  const fs::path beside = compiler.executable.parent_path() / "java";
  std::error_code error;
  return find(runner, {.name = "the JVM",
                       .family = Family::java,
                       .compiler = fs::exists(beside, error) ? beside.string() : "java",
                       .package = "default-jre-headless"});
}

std::vector<fs::path> installation_of(const fs::path& executable) {
  std::error_code error;
  const fs::path folder = fs::canonical(executable, error).parent_path();
  std::vector<fs::path> readable = {executable};
  if (folder.filename() == "bin") add_prefix(readable, folder.parent_path());
  if (folder.filename() == "shims") readable.push_back(folder.parent_path());
  return readable;
}

}  // namespace judge::program
