#include "formats/format_version.hpp"

#include <fmt/format.h>

namespace judge::formats {

void check_format_version(const YamlNode& root) {
  const YamlNode* stated = root.find("format");
  if (stated == nullptr) return;
  const std::uint64_t version = stated->whole_number();
  if (version == format_version) return;
  throw stated->error(
      fmt::format("this file has format {}, and this judge reads format {}", version, format_version),
      version > format_version ? "use a newer judge" : "write format: 1");
}

}  // namespace judge::formats
