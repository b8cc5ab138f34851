#include "formats/zip/unpack.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <minizip/unzip.h>
#include <sys/stat.h>

#include <climits>
#include <functional>

#include "base/text.hpp"
#include "formats/zip/entries.hpp"

namespace judge::formats {
namespace {

class ZipReader {
 public:
  explicit ZipReader(fs::path path) : path_(std::move(path)), handle_(unzOpen64(path_.c_str()), unzClose) {
    if (handle_) return;
    open_for_reading(path_);  // Throws the better error, if the file is at fault.
    throw Error(Location{path_}, "this is not a zip file, or it is cut short");
  }

  /// Calls `visit` at each entry in turn, during which `read` gives its bytes.
  void for_each(const std::function<void(const ZipEntry&)>& visit) {
    unz_global_info64 directory{};
    if (unzGetGlobalInfo64(handle_.get(), &directory) != UNZ_OK) throw damaged();
    if (directory.number_entry == 0) return;
    for (int status = unzGoToFirstFile(handle_.get()); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(handle_.get())) {
      if (status != UNZ_OK) throw damaged();
      visit(current_entry());
    }
  }

  /// Never yields more than the size that the directory states.
  void read(const ZipEntry& entry, const std::function<void(std::string_view)>& take) {
    if (unzOpenCurrentFile(handle_.get()) != UNZ_OK) {
      throw Error(Location{path_},
                  fmt::format("'{}' is damaged, or packed in an unusual way", printable(entry.name)),
                  "unpack the zip with another tool and name the folder");
    }
    std::uint64_t total = 0;
    int count = 0;
    while ((count = unzReadCurrentFile(handle_.get(), buffer_.data(), buffer_.size())) > 0) {
      total += count;
      if (total > entry.size) break;
      take({buffer_.data(), static_cast<std::size_t>(count)});
    }
    if (unzCloseCurrentFile(handle_.get()) != UNZ_OK || count < 0 || total != entry.size) throw damaged();
  }

 private:
  Error damaged() const { return {{path_}, "this zip is damaged", "download or pack it again"}; }

  ZipEntry current_entry() {
    unz_file_info64 info{};
    if (unzGetCurrentFileInfo64(handle_.get(), &info, buffer_.data(), buffer_.size(), nullptr, 0, nullptr,
                                0) != UNZ_OK) {
      throw damaged();
    }
    if ((info.flag & 1) != 0) {
      throw Error(Location{path_}, "this zip is encrypted",
                  "unpack it with its password and name the folder");
    }
    const auto mode = static_cast<mode_t>(info.external_fa >> 16);
    ZipEntry entry{.name = replace_all({buffer_.data(), info.size_filename}, "\\", "/"),
                   .executable = (mode & S_IXUSR) != 0,
                   .size = info.uncompressed_size};
    if (entry.name.ends_with('/')) {
      entry.kind = ZipEntry::Kind::folder;
    } else if (S_ISLNK(mode)) {
      entry.kind = ZipEntry::Kind::link;
      if (entry.size >= PATH_MAX) throw damaged();
      read(entry, [&](std::string_view bytes) { entry.target += bytes; });
      if (entry.target.empty() || entry.target.find('\0') != std::string::npos) throw damaged();
    }
    return entry;
  }

  fs::path path_;
  std::unique_ptr<void, int (*)(unzFile)> handle_;
  std::vector<char> buffer_ = std::vector<char>(1 << 17);  // Also holds any name: they are under 64 KiB.
};

void extract_entry(ZipReader& reader, const ZipEntry& entry, const fs::path& folder) {
  if (entry.name.starts_with("__MACOSX/")) return;
  const fs::path path = folder / entry.name;
  std::error_code failure;
  fs::create_directories(path.parent_path(), failure);
  if (!failure && entry.kind == ZipEntry::Kind::link) fs::create_symlink(entry.target, path, failure);
  if (failure) throw Error(fmt::format("cannot unpack '{}': {}", printable(entry.name), failure.message()));
  if (entry.kind != ZipEntry::Kind::file) return;

  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC,
                               entry.executable ? 0755 : 0644));
  if (!file) throw system_error("unpack", printable(entry.name));
  reader.read(entry, [&](std::string_view bytes) { write_all(file.get(), bytes, path); });
}

fs::path without_wrapper(const fs::path& folder) {
  std::vector<fs::path> visible;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!entry.path().filename().string().starts_with('.')) visible.push_back(entry.path());
  }
  if (visible.size() != 1 || !fs::is_directory(visible[0])) return folder;
  const fs::path name = visible[0].filename();
  return name == "data" || name == "tests" || name == "testcases" ? folder : visible[0];
}

}  // namespace

bool is_zip(const fs::path& path) {
  const std::string extension = to_lower(path.extension().string());
  std::error_code ignored;
  return (extension == ".zip" || extension == ".kpp") && fs::is_regular_file(path, ignored);
}

std::vector<fs::path> names_in_zip(const fs::path& zip) {
  try {
    std::vector<fs::path> names;
    ZipReader(zip).for_each([&](const ZipEntry& entry) { names.emplace_back(entry.name); });
    return names;
  } catch (const Error&) {
    return {};
  }
}

UnpackedZip unpack_zip(const fs::path& zip) {
  ZipReader reader(zip);
  std::vector<ZipEntry> entries;
  reader.for_each([&](const ZipEntry& entry) { entries.push_back(entry); });
  require_harmless(entries, zip, fs::file_size(zip));

  auto owner = std::make_shared<const TempFolder>();
  const std::string stem = zip.stem().string();
  const fs::path folder = owner->path() / (stem.starts_with('.') ? "package" : stem);
  fs::create_directory(folder);
  // What was checked is what gets written, even if the file changes meanwhile.
  std::size_t next = 0;
  reader.for_each([&](const ZipEntry&) { extract_entry(reader, entries.at(next++), folder); });
  return {std::move(owner), without_wrapper(folder)};
}

}  // namespace judge::formats
