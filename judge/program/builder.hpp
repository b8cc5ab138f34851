#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/cache.hpp"
#include "process/runner.hpp"
#include "program/program.hpp"
#include "program/settings.hpp"
#include "program/source.hpp"

namespace judge::program {

struct BuildOptions {
  Words flags;                ///< For the compiler, after the language's own.
  bool debug = false;         ///< Sanitizers and a checked library, where the language has them.
  bool quick = false;         ///< Spend as little time on optimising as possible.
  bool local = false;         ///< The author's debug macros are defined, and ONLINE_JUDGE is not.
  bool for_debugger = false;  ///< Not optimised, and with debug information that names the user's files.
  bool unconfined = false;    ///< It will run with every file in its reach, as a problem's own programs do.
};

struct Build {
  std::optional<Program> program;  ///< Absent after a compile error.
  std::string log;                 ///< What the compiler said, as printable text with the user's paths.
  std::vector<fs::path> files;     ///< The user's files that went into it, also after a compile error.
  std::vector<fs::path> absent;    ///< Those that would have, if they existed.
  bool reused = false;             ///< Found in the cache.
};

struct ToolchainStatus {
  std::string language;
  std::string command;
  std::string package;
  fs::path path;        ///< Empty if it is not installed.
  std::string version;  ///< Such as "12.2.0"; may be empty.
};

/// Turns sources into programs. Any number of threads may share one, each with a Runner of its own.
class Builder {
 public:
  struct Policy {
    bool sandbox = true;  ///< Confine compilers.
    bool reuse = true;    ///< Take programs that earlier judges built from the cache.
  };

  /// Cheap: nothing is looked for until it is needed. Throws an Error for a bad language setting.
  Builder(const Settings& settings, const Cache& cache, Policy policy);
  ~Builder();

  /// Throws MissingToolchain, or an Error if the source cannot be read.
  Build build(process::Runner& runner, const Source& source, const BuildOptions& options = {}) const;
  /// The user's files that a build would read, found without building.
  std::vector<fs::path> files_of(const Source& source, const BuildOptions& options = {}) const;

  /// The name in the language table, or "executable". Throws an Error if there is no telling.
  std::string language_of(const Source& source) const;
  /// Whether language_of would succeed.
  bool recognises(const Source& source) const;
  /// The usual extension of a language, with its dot. Throws an Error for an unknown language.
  std::string extension_of(std::string_view language) const;
  /// Whether BuildOptions::debug makes any difference to this language.
  bool has_debug_build(std::string_view language) const;

  std::vector<ToolchainStatus> toolchains(process::Runner& runner) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::program
