#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/cache.hpp"

namespace judge::program {

/// A cached folder that also rests on files which only its compiler could name, such as library headers.
struct Artifact {
  fs::path folder;
  Hash key;  ///< Of the recipe and of the state of those files.
  std::vector<fs::path> dependencies;
};

/// Nothing if the recipe was never followed, or if one of the dependencies has changed since.
std::optional<Artifact> find_artifact(const Cache& cache, std::string_view kind, const Hash& recipe);
/// If a dependency was changed after `started`, the folder is kept but will never be found.
Artifact store_artifact(const Cache& cache, std::string_view kind, const Hash& recipe, TempFolder staged,
                        std::vector<fs::path> dependencies, fs::file_time_type started);
Hash artifact_key(const Hash& recipe, const std::vector<fs::path>& dependencies);

/// The absolute paths in a rule for `make`, as compilers write it, but for the compiler's own headers.
std::vector<fs::path> dependencies_in(std::string_view rule);

}  // namespace judge::program
