#include "base/blob.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>
#include <optional>

namespace judge {

struct Blob::State {
  std::string bytes;
  fs::path path;
  Descriptor file;
  std::mutex hashing;
  std::optional<Hash> hash;

  bool in_memory() const { return path.empty() && !file; }
};

namespace {

// Below this, one read is cheaper than a mapping and its faults.
constexpr std::size_t smallest_mapped_file = 256 << 10;

Descriptor sealed_copy_of(std::string_view bytes) {
  Descriptor file(::memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (!file) throw system_error("create a file in memory");
  write_all(file.get(), bytes, "a file in memory");
  if (::fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL) != 0 ||
      ::lseek(file.get(), 0, SEEK_SET) != 0) {
    throw system_error("seal a file in memory");
  }
  return file;
}

}  // namespace

Blob::Blob(std::string bytes) : state_(std::make_shared<State>()) { state_->bytes = std::move(bytes); }

Blob Blob::of_file(fs::path path) {
  Blob blob;
  blob.state_->path = std::move(path);
  return blob;
}

Blob Blob::of_descriptor(Descriptor file) {
  Blob blob;
  blob.state_->file = std::move(file);
  return blob;
}

Blob::View Blob::view() const {
  View view;
  if (state_->in_memory()) {
    view.owner_ = state_;
    view.bytes_ = state_->bytes;
    return view;
  }
  const Descriptor file = open();
  struct stat status {};
  if (::fstat(file.get(), &status) != 0) throw system_error("read", state_->path);
  const auto length = static_cast<std::size_t>(status.st_size);
  if (!S_ISREG(status.st_mode) || length < smallest_mapped_file) {
    const auto bytes = std::make_shared<const std::string>(read_to_end(file.get(), state_->path));
    view.owner_ = bytes;
    view.bytes_ = *bytes;
    return view;
  }
  void* start = ::mmap(nullptr, length, PROT_READ, MAP_PRIVATE, file.get(), 0);
  if (start == MAP_FAILED) throw system_error("map", state_->path);
  view.owner_ = std::shared_ptr<void>(start, [length](void* mapping) { ::munmap(mapping, length); });
  view.bytes_ = {static_cast<const char*>(start), length};
  view.mapped_ = true;
  return view;
}

void Blob::View::release_before(std::size_t count) const {
  if (!mapped_) return;
  const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
  ::madvise(const_cast<char*>(bytes_.data()), std::min(count, bytes_.size()) / page * page, MADV_DONTNEED);
}

std::uint64_t Blob::size() const {
  if (state_->in_memory()) return state_->bytes.size();
  struct stat status {};
  if ((state_->file ? ::fstat(state_->file.get(), &status) : ::stat(state_->path.c_str(), &status)) != 0) {
    throw system_error("read", state_->path);
  }
  return static_cast<std::uint64_t>(status.st_size);
}

Hash Blob::hash() const {
  const std::lock_guard lock(state_->hashing);
  if (!state_->hash) state_->hash = hash_of(view().bytes());
  return *state_->hash;
}

Descriptor Blob::open() const {
  if (state_->in_memory()) return sealed_copy_of(state_->bytes);
  // Reopening, unlike dup, gives a descriptor with an offset of its own.
  return open_for_reading(state_->file ? fs::path(fmt::format("/proc/self/fd/{}", state_->file.get()))
                                       : state_->path);
}

const fs::path& Blob::path() const { return state_->path; }

}  // namespace judge
