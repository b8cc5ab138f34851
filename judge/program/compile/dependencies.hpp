#pragma once

#include <chrono>
#include <optional>
#include <string_view>
#include <vector>

#include "base/cache.hpp"
#include "program/imports.hpp"

namespace judge::program {

/// What a build rests on besides its snapshot, such as library headers.
struct Dependencies {
  std::vector<fs::path> read;
  std::vector<fs::path> looked_for;  ///< Files that would have been read, had they existed.
  bool complete = true;              ///< Otherwise the compiler may have read more, and nothing is reused.
};

/// A folder that a build made.
struct Artifact {
  fs::path folder;
  Hash key;  ///< Of the recipe and of the state of the dependencies.
  std::vector<fs::path> dependencies;
};

using Instant = std::chrono::system_clock::time_point;

/// Nothing if the recipe was never followed, or if one of the dependencies has changed since.
std::optional<Artifact> find_artifact(const Cache& cache, std::string_view kind, const Hash& recipe);
/// If a dependency is unknown or was changed after `started`, the folder is kept but will never be found.
/// The same goes for an empty `kind`.
Artifact store_artifact(const Cache& cache, std::string_view kind, const Hash& recipe, TempFolder staged,
                        const Dependencies& dependencies, Instant started);
Hash artifact_key(const Hash& recipe, const std::vector<fs::path>& dependencies);

/// The absolute paths in a rule for `make`, as compilers write it.
std::vector<fs::path> paths_in_rule(std::string_view rule);

/// Adds the headers in a C compiler's rule, and the places in `folders` where a new file would be found
/// ahead of one of them. `named` holds the #include and __has_include of the source.
void add_headers(Dependencies& dependencies, std::string_view rule, std::vector<Import> named,
                 const std::vector<fs::path>& folders, Instant started);
/// Adds the files in a linker's rule, and the places where it looked for the libraries among the flags.
void add_libraries(Dependencies& dependencies, std::string_view rule, const Words& flags, Instant started);

}  // namespace judge::program
