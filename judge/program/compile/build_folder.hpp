#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/cache.hpp"
#include "process/runner.hpp"
#include "program/compile/dependencies.hpp"
#include "program/language.hpp"
#include "program/toolchain.hpp"

namespace judge::program {

/// What the steps of a build have in common.
struct BuildContext {
  process::Runner& runner;
  const Cache& cache;
  const Language& language;
  const Toolchain& toolchain;
  Words flags;
  bool sandbox = true;
  bool debug = false;
  bool quick = false;
  bool reuse = true;
  fs::path originals;  ///< Only for a debugger: the folder that the copies stand for.

  /// Of all but the sources that decides what a compiler makes.
  Hash hash() const;
};

struct StepResult {
  bool succeeded = false;
  std::string log;
};

/// A staged folder in which compilers run under limits, with nowhere else to write.
class BuildFolder {
 public:
  explicit BuildFolder(const BuildContext& context);

  const fs::path& path() const { return staged_.path(); }
  fs::path sources() const;  ///< Where the steps run.
  fs::path scratch() const { return path() / "scratch"; }

  Instant started() const { return started_; }

  /// Throws an Error if the machine is at fault, and not the source.
  StepResult run(Words argv, const Words& environment = {}) const;
  /// The folder without its scratch files.
  TempFolder finish();

  std::vector<fs::path> also_writable;
  Duration cpu_time = std::chrono::seconds(120);  ///< For each step.

 private:
  const BuildContext& context_;
  Instant started_ = std::chrono::system_clock::now();
  TempFolder staged_;
};

/// A folder in the cache in which a compiler keeps work of its own from one build to the next.
fs::path kept_folder(const Cache& cache, std::string_view kind, const Hash& key);

/// A relative file name that no program can take for an option.
std::string as_argument(const std::string& name);

}  // namespace judge::program
