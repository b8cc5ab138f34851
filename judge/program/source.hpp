#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace judge::program {

/// A program as its author left it: a source file, an executable, or a folder of sources or scripts.
struct Source {
  fs::path path;
  std::string language;     ///< A name in the language table; empty to go by the extension.
  std::string entry_point;  ///< The main class or file of a folder; empty to find it.
  std::vector<fs::path> include_paths;
  /// Holds a folder for each language, copied over the program before it is built (Kattis's include/).
  fs::path overlay;
  /// Each {{name}} in the sources is replaced before the build (Kattis's constants).
  std::map<std::string, std::string> constants;
  bool may_have_scripts = false;  ///< A folder's `build` and `run` scripts are honoured.
  /// For a function's driver, the user's file. Its text keeps its name and its line numbers in the driver.
  fs::path original;

  bool constants_only_in_overlay = false;  ///< The program itself is not the package's.
  /// The files of a folder or an overlay that are no sources are put in each run's working folder.
  bool data_in_working_folder = false;
  /// For the compiler, by language: after the language's own and before those of the options.
  std::map<std::string, std::vector<std::string>> flags;
  /// The jury's sources that hold `main`. Those in the program's language are built with it.
  std::vector<fs::path> graders;
  /// Texts by absolute path, for headers that are built with as if they lay there.
  std::map<std::string, std::string> generated_headers;
};

}  // namespace judge::program
