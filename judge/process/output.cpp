#include "process/output.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

namespace judge::process {

Descriptor create_output_file(bool large, const fs::path& scratch) {
  if (!large) {
    Descriptor file(::memfd_create("output", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (!file) throw system_error("create a file in memory");
    return file;
  }
  std::string name = scratch / "output-XXXXXX";
  Descriptor file(::mkostemp(name.data(), O_CLOEXEC));
  if (!file) throw system_error("create a file in", scratch);
  ::unlink(name.c_str());
  return file;
}

Blob keep_as_blob(Descriptor file) {
  constexpr off_t largest_read = 64 << 10;
  const off_t size = ::lseek(file.get(), 0, SEEK_END);
  if (size < 0) throw system_error("read a program's output");
  if (size > largest_read) {
    // It may become another program's input. Files on disk take no seals, but the sandbox guards those.
    ::fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL);
    return Blob::of_descriptor(std::move(file));
  }
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (::pread(file.get(), bytes.data(), bytes.size(), 0) != size)
    throw system_error("read a program's output");
  return Blob(std::move(bytes));
}

}  // namespace judge::process
