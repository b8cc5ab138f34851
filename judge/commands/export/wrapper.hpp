#pragma once

#include "commands/export/contents.hpp"

namespace judge::commands::exporting {

/// A folder whose `build` and `run` scripts stand between a contest system and a problem's own programs.
/// It has no inner folders until it is built, as DOMjudge keeps only the base names of its files.
class Wrapper {
 public:
  Wrapper(const PackageContents& contents, fs::path folder)
      : contents_(contents), folder_(std::move(folder)) {}

  /// Whether the scripts know how to build and start it.
  static bool can_hold(const Tool& tool);
  /// The `run` script can then call run_ROLE. Throws an Error unless `can_hold`.
  void add(const std::string& role, const Tool& tool);
  void finish(std::string_view script) const;

 private:
  const PackageContents& contents_;
  fs::path folder_;
  std::string build_ = "#!/bin/sh\nset -e\n";
  std::string run_ = "#!/bin/sh\nhere=$(dirname \"$0\")\n";
};

}  // namespace judge::commands::exporting
