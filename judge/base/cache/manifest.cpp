#include "base/cache/manifest.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <sstream>

namespace judge::cache {
namespace {

constexpr std::string_view manifest_name = ".manifest";
constexpr off_t largest_always_read = 64 << 10;

std::int64_t time_of_change(const struct stat& status) {
  return status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec;
}

bool matches_record(const fs::path& folder, const std::string& record) {
  std::istringstream fields(record);
  std::string sum;
  off_t size = 0;
  mode_t mode = 0;
  std::int64_t changed = 0;
  std::string name;
  fields >> sum >> size >> mode >> changed;
  std::getline(fields.ignore(), name, '\0');

  struct stat status {};
  const fs::path file = folder / name;
  if (::stat(file.c_str(), &status) != 0 || status.st_size != size || status.st_mode != mode) return false;
  if (size > largest_always_read && time_of_change(status) == changed) return true;
  return Blob::of_file(file).hash().hex() == sum;
}

}  // namespace

std::uint64_t write_manifest(const fs::path& folder) {
  std::string records;
  std::uint64_t total = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    struct stat status {};
    if (::lstat(entry.path().c_str(), &status) != 0 || !S_ISREG(status.st_mode)) continue;
    const std::string name = entry.path().lexically_relative(folder).string();
    if (name == manifest_name) continue;
    records += fmt::format("{} {} {} {} {}", Blob::of_file(entry.path()).hash().hex(), status.st_size,
                           status.st_mode, time_of_change(status), name);
    records += '\0';
    total += static_cast<std::uint64_t>(status.st_size);
  }
  write_file(folder / manifest_name, hash_of(records).hex() + '\0' + records);
  return total;
}

bool matches_manifest(const fs::path& folder) {
  try {
    const std::string text = read_file(folder / manifest_name);
    std::istringstream records(text);
    std::string record;
    if (!std::getline(records, record, '\0') || record.size() == text.size()) return false;
    if (record != hash_of(std::string_view(text).substr(record.size() + 1)).hex()) return false;
    while (std::getline(records, record, '\0')) {
      if (!matches_record(folder, record)) return false;
    }
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace judge::cache
