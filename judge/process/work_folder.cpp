#include "process/work_folder.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "process/output.hpp"

namespace judge::process {
namespace {

void require_inside(const fs::path& name) {
  const fs::path normal = name.lexically_normal();
  if (normal.empty() || normal.is_absolute() || *normal.begin() == "..") {
    throw Error("the file name \"" + name.string() + "\" leads out of the working folder",
                "give a plain name, such as input.txt");
  }
}

void copy_into(const fs::path& path, const Blob& blob) {
  write_file(path, {});
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  blob.view().for_each_piece([&](std::string_view piece) { write_all(file.get(), piece, path); });
  blob.check_unchanged();
}

// The program may have left a link to a file that it could not read itself, or a pipe that never opens.
Descriptor open_plain_file(const fs::path& folder, const fs::path& name) {
  Descriptor file(::open(folder.c_str(), O_PATH | O_CLOEXEC));
  for (const fs::path& step : name.lexically_normal()) {
    file = Descriptor(::openat(file.get(), step.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  }
  struct stat status {};
  return ::fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode) ? std::move(file) : Descriptor();
}

}  // namespace

bool WorkFolder::empty_out() {
  if (is_intact()) {
    if (is_empty()) return true;
    std::error_code error;
    for (fs::directory_iterator entry(path_, error), end; !error && entry != end; entry.increment(error)) {
      remove_tree(entry->path());
    }
    if (is_empty()) return true;
  }
  std::error_code ignored;
  fs::rename(path_, scratch() / std::to_string(++discarded_), ignored);
  create();
  return false;
}

void WorkFolder::create() {
  if (::mkdir(path_.c_str(), 0700) != 0) throw system_error("create", path_);
  handle_ = open_for_reading(path_);
}

bool WorkFolder::is_intact() const {
  struct stat named {};
  struct stat held {};
  return ::lstat(path_.c_str(), &named) == 0 && ::fstat(handle_.get(), &held) == 0 &&
         named.st_ino == held.st_ino && (named.st_mode & S_IRWXU) == S_IRWXU;
}

bool WorkFolder::is_empty() const {
  constexpr ssize_t dot_entries_size = 2 * 24;  // "." and "..", as getdents64 lays them out.
  std::array<char, 1024> entries;
  ::lseek(handle_.get(), 0, SEEK_SET);
  return ::getdents64(handle_.get(), entries.data(), entries.size()) == dot_entries_size;
}

void place_files(const fs::path& folder, const Files& files) {
  for (const auto& [name, blob] : files) {
    require_inside(name);
    if (!name.ends_with('/')) {
      copy_into(folder / name, blob);
      continue;
    }
    std::error_code error;
    fs::create_directories(folder / name, error);
    if (error) throw Error("cannot create " + (folder / name).string() + ": " + error.message());
  }
}

Files collect_files(const fs::path& folder, const std::vector<std::string>& names) {
  Files files;
  for (const std::string& name : names) {
    require_inside(name);
    if (Descriptor file = open_plain_file(folder, name)) files.emplace(name, keep_as_blob(std::move(file)));
  }
  return files;
}

}  // namespace judge::process
