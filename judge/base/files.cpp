#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>

#include "base/text.hpp"

namespace judge {
namespace {

void create_parent_folder(const fs::path& path) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) throw Error(fmt::format("cannot write {}: {}", path.string(), error.message()));
}

void restore_permissions(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(path, error))) return;
  fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, error);
  for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
    restore_permissions(entry->path());
  }
}

}  // namespace

TempFolder::TempFolder(const fs::path& parent) {
  const char* configured = std::getenv("TMPDIR");
  const fs::path root = !parent.empty()                             ? parent
                        : configured != nullptr && *configured != 0 ? configured
                                                                    : "/tmp";
  std::string name = (fs::absolute(root) / "judge-XXXXXX").string();
  if (::mkdtemp(name.data()) == nullptr) throw system_error("create a temporary folder in", root);
  path_ = name;
}

TempFolder::~TempFolder() {
  if (!path_.empty()) remove_tree(path_);
}

Descriptor open_for_reading(const fs::path& path) {
  Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw system_error("read", path);
  return file;
}

std::string read_file(const fs::path& path) { return read_to_end(open_for_reading(path).get(), path); }

std::string read_to_end(int descriptor, const fs::path& name) {
  std::string bytes;
  std::array<char, 1 << 16> buffer;
  while (true) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count == 0) return bytes;
    if (count < 0 && errno != EINTR) throw system_error("read", name);
    if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
}

void write_all(int descriptor, std::string_view bytes, const fs::path& name) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) throw system_error("write", name);
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  create_parent_folder(path);
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) throw system_error("write", path);
  write_all(file.get(), bytes, path);
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  // A device or a pipe cannot be replaced, only written to.
  if (exists && !S_ISREG(old.st_mode)) return write_file(path, bytes);
  if (exists && ::access(path.c_str(), W_OK) != 0) throw system_error("write", path);
  create_parent_folder(path);

  static std::atomic<int> serial = 0;
  const fs::path target = exists ? fs::canonical(path) : path;
  const fs::path draft = target.parent_path() / fmt::format(".judge-{}-{}.tmp", ::getpid(), serial++);
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
  if (!file) throw system_error("write", path);
  try {
    write_all(file.get(), bytes, path);
    if (exists) ::fchmod(file.get(), old.st_mode & 0777);
    if (::fdatasync(file.get()) != 0 || ::rename(draft.c_str(), target.c_str()) != 0) {
      throw system_error("write", path);
    }
  } catch (const Error&) {
    ::unlink(draft.c_str());
    throw;
  }
}

void remove_tree(const fs::path& path) noexcept {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error) return;
  restore_permissions(path);
  fs::remove_all(path, error);
}

bool is_plain_file_name(const std::string& name) {
  return !name.empty() && name != "." && name != ".." && name.find_first_of("/\n") == std::string::npos &&
         printable(name) == name;
}

fs::path display_path(const fs::path& path) {
  if (path.is_relative()) return path.lexically_normal();
  std::error_code error;
  const fs::path relative = path.lexically_normal().lexically_relative(fs::current_path(error));
  return relative.empty() || *relative.begin() == ".." ? path.lexically_normal() : relative;
}

fs::path install_prefix() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

}  // namespace judge
