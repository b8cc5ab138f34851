#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/hash.hpp"
#include "program/language.hpp"
#include "program/origins.hpp"
#include "program/source.hpp"

namespace judge::program {

/// All of the user's files that make a program, read once. A build sees only these copies, so it cannot be
/// confused by a save that comes while it runs, and a program that reads its own files sees no others.
struct Snapshot {
  struct File {
    std::string bytes;  ///< Source text is UTF-8 with LF endings.
    fs::path origin;
    bool executable = false;
    bool is_code = false;
  };

  std::map<std::string, File> files;  ///< By relative path, laid out as the originals are.
  Words sources;                      ///< Those that go to the compiler.
  std::string main;                   ///< One of the sources.
  std::string main_class;             ///< On the JVM. Empty if no class has a main method.

  Words include_flags;
  std::set<std::string> own_headers;  ///< The #include names that mean a file of the user's.
  Hash files_in_place;  ///< Of the headers and installed modules that were found but not copied.

  fs::path root;                                  ///< The user's folder that the copies' folder stands for.
  Words module_folders;                           ///< Among the copies, for PYTHONPATH.
  std::map<std::string, std::string> data_files;  ///< For each name in the working folder, one of `files`.
  fs::path cargo_manifest;                        ///< The nearest above a Rust file.

  std::vector<fs::path> absent;  ///< Where a header or a module was looked for in vain.

  Hash hash() const;
  Origins origins() const;
  void write_to(const fs::path& folder) const;
  void rename_main(const std::string& file_name);
};

struct SnapshotRules {
  std::vector<fs::path> include_paths;  ///< After the source's own.
  Words standard_modules;               ///< Sorted. A neighbour of such a name is not imported.
  /// Headers are read where they lie. That is also the way when one is named by a macro or an absolute path.
  bool headers_in_place = false;
  std::vector<fs::path> module_folders;  ///< As in Toolchain.
  std::vector<fs::path> package_folders;
};

Snapshot take_snapshot(const Source& source, const Language& language, const SnapshotRules& rules);

}  // namespace judge::program
