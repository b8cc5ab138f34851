#include "formats/zip/pack.hpp"

#include <minizip/zip.h>
#include <sys/stat.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "base/blob.hpp"

namespace judge::formats {
namespace {

bool add_to_zip(zipFile zip, const std::string& name, mode_t mode, std::string_view bytes) {
  constexpr uLong made_on_unix = 3 << 8;
  constexpr uLong name_is_utf8 = 1 << 11;
  constexpr std::size_t piece = 1 << 20;
  zip_fileinfo info{};
  info.tmz_date.tm_mday = 1;
  info.tmz_date.tm_year = 1980;
  info.external_fa = uLong{mode} << 16;
  const bool is_huge = bytes.size() >= 0xf0000000;
  if (zipOpenNewFileInZip4_64(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                              Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                              nullptr, 0, made_on_unix, name_is_utf8, is_huge ? 1 : 0) != ZIP_OK) {
    return false;
  }
  for (std::size_t start = 0; start < bytes.size(); start += piece) {
    if (zipWriteInFileInZip(zip, bytes.data() + start, std::min(piece, bytes.size() - start)) != ZIP_OK) {
      return false;
    }
  }
  return zipCloseFileInZip(zip) == ZIP_OK;
}

bool add_to_zip(zipFile zip, const std::string& name, const fs::path& path) {
  if (fs::is_symlink(path)) return add_to_zip(zip, name, S_IFLNK | 0777, fs::read_symlink(path).string());
  if (fs::is_directory(path)) return add_to_zip(zip, name + "/", S_IFDIR | 0755, "");
  const bool executable = (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none;
  return add_to_zip(zip, name, S_IFREG | (executable ? 0755 : 0644), Blob::of_file(path).view().bytes());
}

}  // namespace

void pack_zip(const fs::path& folder, const fs::path& zip, const fs::path& top) {
  std::vector<fs::path> paths(fs::recursive_directory_iterator(folder), {});
  std::sort(paths.begin(), paths.end());

  const auto close_zip = [](zipFile handle) { return zipClose(handle, nullptr); };
  std::unique_ptr<void, decltype(close_zip)> handle(zipOpen64(zip.c_str(), APPEND_STATUS_CREATE));
  if (!handle) throw system_error("create", zip);
  for (const fs::path& path : paths) {
    const std::string name = (top / path.lexically_relative(folder)).string();
    if (!add_to_zip(handle.get(), name, path)) throw system_error("write", zip);
  }
  if (close_zip(handle.release()) != ZIP_OK) throw system_error("write", zip);
}

}  // namespace judge::formats
