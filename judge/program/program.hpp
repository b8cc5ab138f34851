#pragma once

#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include "base/hash.hpp"
#include "base/units.hpp"
#include "process/command.hpp"
#include "program/language.hpp"
#include "program/origins.hpp"

namespace judge::program {

/// Something runnable. A plain value that stays usable for as long as its Builder lives.
struct Program {
  std::string language;  ///< A name in the language table, or "executable".
  Family family = Family::other;
  /// Changes whenever its behaviour may: sources, headers, flags, toolchain. Where that may rest on files
  /// that the judge cannot name, no two builds have the same.
  Hash key;
  fs::path source;     ///< As it was given.
  fs::path folder;     ///< Holds what was built, and copies of a script's files.
  Origins origins;     ///< For with_original_paths.
  bool debug = false;  ///< Built with sanitizers: see widened_for_debugging.

  /// Its arguments still hold placeholders such as {memory}: use `command`.
  process::Command unsized_command;

  /// Its files in the cache, each with its time of change.
  std::vector<std::pair<fs::path, std::chrono::system_clock::time_point>> parts;

  /// Fills `parts` from the files under a folder.
  void note_parts(const fs::path& holder);
  /// Throws an Error if one of them is gone. Call it before a run is believed.
  void check_intact() const;
  /// How to run it so that its runtime fits the memory limit. Append arguments as needed.
  process::Command command(ByteSize memory_limit) const;
};

}  // namespace judge::program
