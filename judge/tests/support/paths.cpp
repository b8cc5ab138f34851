#include "tests/support/paths.hpp"

namespace judge::test {

fs::path source_root() { return JUDGE_SOURCE_DIR; }

std::optional<fs::path> shared_data(const fs::path& name) {
  fs::path path = source_root().parent_path() / "shared" / "data" / name;
  if (!fs::exists(path)) return std::nullopt;
  return path;
}

}  // namespace judge::test
