#pragma once

#include <map>
#include <string>

#include "program/snapshot.hpp"

namespace judge::program {

/// The modules that a script takes from an interpreter's package folders. They are run where they lie, so a
/// build notes their stamps: after any change, even one that is undone, those are never met again.
class InstalledModules {
 public:
  InstalledModules(Family family, const SnapshotRules& rules) : family_(family), rules_(rules) {}

  /// Takes a file's name within any of the folders, and follows what it imports in turn.
  void note(const fs::path& name);
  /// Whether there is a module or a package of this file's stem.
  bool holds(const fs::path& name) const;
  Hash hash() const;

 private:
  void note_file(const fs::path& file, bool by_pip);

  Family family_;
  const SnapshotRules& rules_;
  std::map<std::string, std::string> stamps_;
  std::size_t read_of_pips_ = 0;  ///< Bytes.
};

}  // namespace judge::program
