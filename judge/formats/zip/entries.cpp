#include "formats/zip/entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>

#include "base/text.hpp"
#include "base/units.hpp"

namespace judge::formats {
namespace {

using ZipLinks = std::map<fs::path, fs::path>;

Error unsafe_zip(const fs::path& zip, const std::string& reason) {
  return {{zip}, "this zip is refused: " + reason, "if you trust it, unpack it yourself and name the folder"};
}

/// Follows links as the kernel would, since a chain of them can climb further than any one seems to.
bool stays_inside(const fs::path& path, const ZipLinks& links) {
  constexpr int most_links_followed = 40;
  std::deque<fs::path> ahead(path.begin(), path.end());
  fs::path reached;
  for (int followed = 0; !ahead.empty() && followed <= most_links_followed;) {
    const fs::path step = ahead.front();
    ahead.pop_front();
    if (step.empty() || step == ".") continue;
    if (step.is_absolute() || (step == ".." && reached.empty())) return false;
    if (step == "..") {
      reached = reached.parent_path();
    } else if (const auto link = links.find(reached / step); link != links.end()) {
      ahead.insert(ahead.begin(), link->second.begin(), link->second.end());
      ++followed;
    } else {
      reached /= step;
    }
  }
  return ahead.empty();
}

std::string_view fault_in_name(const std::string& name) {
  const fs::path path = name;
  if (path.is_absolute() || (name.size() > 2 && name.compare(1, 2, ":/") == 0)) return "is an absolute path";
  if (std::find(path.begin(), path.end(), "..") != path.end()) return "climbs out with '..'";
  return name.empty() || name.find('\0') != std::string::npos ? "is not a file name" : "";
}

void require_contained_links(const std::vector<ZipEntry>& entries, const fs::path& zip) {
  ZipLinks links;
  for (const ZipEntry& entry : entries) {
    if (entry.kind == ZipEntry::Kind::link) links[fs::path(entry.name).lexically_normal()] = entry.target;
  }
  if (links.empty()) return;
  for (const ZipEntry& entry : entries) {
    const fs::path path = fs::path(entry.name).lexically_normal();
    const bool is_link = entry.kind == ZipEntry::Kind::link;
    if (is_link && (links[path] != entry.target || !stays_inside(path, links))) {
      throw unsafe_zip(zip, fmt::format("the link '{}' leads outside it", printable(entry.name)));
    }
    for (fs::path above = is_link ? path.parent_path() : path; !above.empty(); above = above.parent_path()) {
      if (!links.contains(above)) continue;
      throw unsafe_zip(zip, fmt::format("'{}' would be written through a link", printable(entry.name)));
    }
  }
}

/// Test data may be very repetitive, so a high ratio counts only once the size is large too.
void require_sane_expansion(const std::vector<ZipEntry>& entries, const fs::path& zip,
                            std::uint64_t zip_size) {
  constexpr std::uint64_t always_fine = ByteSize::mebibytes(256).bytes;
  constexpr std::uint64_t never_fine = ByteSize::mebibytes(16 * 1024).bytes;
  constexpr std::uint64_t highest_ratio = 200;
  constexpr std::size_t most_entries = 200'000;
  if (entries.size() > most_entries) throw unsafe_zip(zip, "it holds " + count_of(entries.size(), "file"));
  std::uint64_t total = 0;
  for (const ZipEntry& entry : entries) total += std::min(entry.size, never_fine * 1024);
  if (total > never_fine || total > std::max(always_fine, zip_size * highest_ratio)) {
    throw unsafe_zip(zip, fmt::format("its {} would expand to {}", to_string(ByteSize{zip_size}),
                                      to_string(ByteSize{total})));
  }
}

}  // namespace

void require_harmless(const std::vector<ZipEntry>& entries, const fs::path& zip, std::uint64_t zip_size) {
  for (const ZipEntry& entry : entries) {
    const std::string_view fault = fault_in_name(entry.name);
    if (!fault.empty()) throw unsafe_zip(zip, fmt::format("'{}' {}", printable(entry.name), fault));
  }
  require_contained_links(entries, zip);
  require_sane_expansion(entries, zip, zip_size);
}

}  // namespace judge::formats
