#include "process/which.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace judge::process {
namespace {

bool is_executable_file(const fs::path& path) {
  std::error_code ignored;
  return ::access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored);
}

}  // namespace

std::optional<fs::path> which(std::string_view name) {
  if (name.find('/') != std::string_view::npos) {
    return is_executable_file(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  const char* variable = std::getenv("PATH");
  std::string_view folders = variable != nullptr ? variable : "/usr/local/bin:/usr/bin:/bin";
  while (!folders.empty()) {
    const std::string_view folder = folders.substr(0, folders.find(':'));
    const fs::path candidate = fs::path(folder) / name;
    if (is_executable_file(candidate)) return fs::absolute(candidate);
    folders.remove_prefix(std::min(folders.size(), folder.size() + 1));
  }
  return std::nullopt;
}

}  // namespace judge::process
