#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "base/cache.hpp"
#include "process/runner.hpp"
#include "program/language.hpp"
#include "program/placeholders.hpp"

namespace judge::program {

/// An installed compiler or interpreter.
struct Toolchain {
  fs::path executable;  ///< The real one, behind any version manager's shim.
  std::string version;
  bool is_clang = false;
  std::vector<fs::path> readable;  ///< What the programs that it makes or runs must be able to read.
  Words environment;
  Placeholders values;                    ///< For the language's commands.
  std::vector<fs::path> module_folders;   ///< The user's own libraries, as on PYTHONPATH.
  std::vector<fs::path> package_folders;  ///< Where an installer keeps modules. These are readable.
  Words standard_modules;                 ///< Python's, sorted.
  Hash identity;
};

/// Finds toolchains, and starts one to ask about it only if the cache does not know it. Thread-safe.
class Toolchains {
 public:
  explicit Toolchains(Cache cache) : cache_(std::move(cache)) {}

  /// Throws MissingToolchain.
  Toolchain find(process::Runner& runner, const Language& language);
  /// The `java` that runs what this compiler makes.
  Toolchain find_java_for(process::Runner& runner, const Toolchain& compiler);

 private:
  Cache cache_;
  std::mutex mutex_;
  std::map<Hash, std::string> facts_;
};

/// The folders that an installed program needs, if it lies outside the system's.
std::vector<fs::path> installation_of(const fs::path& executable);

}  // namespace judge::program
