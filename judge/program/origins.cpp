#include "program/origins.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::program {
namespace {

/// Where a path may start in a line: after its indentation, or after what messages put before one.
std::vector<std::size_t> path_starts(std::string_view line) {
  std::vector<std::size_t> starts = {std::min(line.find_first_not_of(" \t"), line.size())};
  for (const std::string_view lead : {"from ", "--> ", "::: ", "File \"", "at ", "(", " /"}) {
    const std::size_t at = line.find(lead);
    if (at != std::string_view::npos) starts.push_back(at + (lead == " /" ? 1 : lead.size()));
  }
  return starts;
}

std::string with_original_path(const Origins& origins, std::string_view line) {
  for (const std::size_t start : path_starts(line)) {
    const std::size_t csharp = line.find(".cs(", start);
    const std::size_t end = std::min({csharp == std::string_view::npos ? csharp : csharp + 3,
                                      line.find(':', start), line.find("\", line ", start),
                                      line.find(" line ", start), line.find(" had compilation", start)});
    if (end == std::string_view::npos) continue;
    if (const std::optional<fs::path> origin = origin_of(origins, line.substr(start, end - start))) {
      return fmt::format("{}{}{}", line.substr(0, start), display_path(*origin).string(), line.substr(end));
    }
  }
  return std::string(line);
}

}  // namespace

std::optional<fs::path> origin_of(const Origins& origins, std::string_view path) {
  if (path.starts_with("file:///")) path.remove_prefix(7);
  const std::string normal = fs::path(path).lexically_normal().string();
  for (const auto& [name, origin] : origins) {
    const bool is_copy =
        normal.starts_with('/') && normal.ends_with(fmt::format("/{}/{}", copies_folder, name));
    if (is_copy || normal == name || normal == origin.native()) return origin;
  }
  return std::nullopt;
}

std::string with_original_paths(const Origins& origins, std::string_view text) {
  std::string rewritten;
  for (const std::string_view line : split_lines(text)) rewritten += with_original_path(origins, line) + '\n';
  if (!text.empty() && !text.ends_with('\n')) rewritten.pop_back();
  return rewritten;
}

}  // namespace judge::program
