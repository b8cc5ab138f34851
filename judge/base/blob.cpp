#include "base/blob.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <csignal>
#include <mutex>
#include <optional>

#include "base/file_version.hpp"

namespace judge {

struct Blob::State {
  std::string bytes;
  fs::path path;
  Descriptor file;
  std::recursive_mutex mutex;
  std::optional<Hash> hash;
  std::optional<FileVersion> first_seen;

  bool in_memory() const { return path.empty() && !file; }

  void check(const struct stat& now) {
    if (path.empty() || !S_ISREG(now.st_mode)) return;
    const std::lock_guard lock(mutex);
    if (first_seen && *first_seen != FileVersion(now)) {
      // Judges that share a cache replace its files with equal ones.
      const bool is_equal_copy = hash && first_seen->inode != now.st_ino && of_file(path).hash() == *hash;
      if (!is_equal_copy)
        throw Error(display_path(path).string() + " changed while it was in use", "run this again");
    }
    first_seen = FileVersion(now);
  }
};

namespace {

// Below this, one read is cheaper than a mapping and its faults.
constexpr std::size_t smallest_mapped_file = 256 << 10;
constexpr std::size_t piece_size = 2 << 20;

// Reading a mapped file beyond its new end raises SIGBUS. Zeros take the place of such a page, and
// check_unchanged then tells that they were not the file's.
void survive_truncation() {
  static const auto page = static_cast<std::uintptr_t>(::sysconf(_SC_PAGESIZE));
  struct sigaction action {};
  action.sa_flags = SA_SIGINFO;
  action.sa_sigaction = [](int number, siginfo_t* fault, void* /*context*/) {
    char* start =
        static_cast<char*>(fault->si_addr) - reinterpret_cast<std::uintptr_t>(fault->si_addr) % page;
    if (fault->si_code != BUS_ADRERR ||
        ::mmap(start, page, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) == MAP_FAILED) {
      std::signal(number, SIG_DFL);
    }
  };
  ::sigaction(SIGBUS, &action, nullptr);
}

/// Equal to hash_of.
Hash hash_in_flat_memory(const Blob::View& view) {
  if (view.bytes().size() <= piece_size) return hash_of(view.bytes());
  XXH3_state_t state{};
  XXH3_128bits_reset(&state);
  view.for_each_piece(
      [&](std::string_view piece) { XXH3_128bits_update(&state, piece.data(), piece.size()); });
  const XXH128_hash_t hash = XXH3_128bits_digest(&state);
  return {hash.high64, hash.low64};
}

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
    check_unchanged();
    view.owner_ = bytes;
    view.bytes_ = *bytes;
    return view;
  }
  static std::once_flag handler_is_set;
  std::call_once(handler_is_set, survive_truncation);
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

void Blob::View::for_each_piece(const std::function<void(std::string_view)>& take) const {
  for (std::size_t start = 0; start < bytes_.size(); start += piece_size) {
    take(bytes_.substr(start, piece_size));
    release_before(start + piece_size);
  }
}

std::string Blob::text() const {
  std::string bytes(view().bytes());
  check_unchanged();
  return bytes;
}

std::uint64_t Blob::size() const {
  if (state_->in_memory()) return state_->bytes.size();
  struct stat status {};
  if ((state_->file ? ::fstat(state_->file.get(), &status) : ::stat(state_->path.c_str(), &status)) != 0) {
    throw system_error("read", state_->path);
  }
  state_->check(status);
  return static_cast<std::uint64_t>(status.st_size);
}

Hash Blob::hash() const {
  const std::lock_guard lock(state_->mutex);
  if (!state_->hash) {
    const Hash found = hash_in_flat_memory(view());
    check_unchanged();
    state_->hash = found;
  }
  return *state_->hash;
}

Descriptor Blob::open() const {
  if (state_->in_memory()) return sealed_copy_of(state_->bytes);
  // Reopening, unlike dup, gives a descriptor with an offset of its own.
  if (state_->file) return open_for_reading(fmt::format("/proc/self/fd/{}", state_->file.get()));
  Descriptor file = open_for_reading(state_->path);
  if (struct stat status{}; ::fstat(file.get(), &status) == 0) state_->check(status);
  return file;
}

void Blob::check_unchanged() const {
  if (!state_->path.empty()) size();
}

const fs::path& Blob::path() const { return state_->path; }

}  // namespace judge
