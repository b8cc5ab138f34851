#include "formats/own_file.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include <cerrno>

#include "base/encoding.hpp"
#include "base/hash.hpp"

namespace judge::formats {
namespace {

std::string own_file_header(std::string_view contents, std::string_view body) {
  return fmt::format("# judge adds {} to this file for as long as nobody edits it. {}\n", contents,
                     hash_of(body).hex().substr(0, 12));
}

}  // namespace

std::optional<std::string> read_own_file(const fs::path& file, std::string_view contents) {
  const std::string text = with_lf_endings(read_file(file));
  std::string body = text.substr(text.find('\n') + 1);
  if (!text.starts_with(own_file_header(contents, body))) return std::nullopt;
  return body;
}

void write_own_file(const fs::path& file, std::string_view contents, const std::string& body) {
  write_file_atomically(file, own_file_header(contents, body) + body);
}

Descriptor lock_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw Error(fmt::format("cannot write {}: {}", display_path(folder).string(), error.message()));
  Descriptor lock = open_for_reading(folder);
  while (::flock(lock.get(), LOCK_EX) != 0 && errno == EINTR) {
  }
  return lock;
}

}  // namespace judge::formats
