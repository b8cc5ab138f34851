#include "process/launcher/error_log.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "process/launcher/checked.hpp"

namespace judge::process {
namespace {

constexpr std::size_t kept_at_each_end = 32 << 10;

}  // namespace

ErrorLog::ErrorLog() {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  read_end_ = Descriptor(ends[0]);
  write_end_ = Descriptor(ends[1]);
  ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
}

bool ErrorLog::drain() {
  std::array<char, 32 << 10> buffer;
  const ssize_t count = ::read(read_end_.get(), buffer.data(), buffer.size());
  if (count <= 0) return false;
  const std::string_view bytes(buffer.data(), static_cast<std::size_t>(count));
  total_ += bytes.size();
  const std::size_t for_head = std::min(bytes.size(), kept_at_each_end - head_.size());
  head_ += bytes.substr(0, for_head);
  tail_ += bytes.substr(for_head);
  if (tail_.size() > kept_at_each_end) tail_.erase(0, tail_.size() - kept_at_each_end);
  return bytes.size() == buffer.size();
}

std::string ErrorLog::finish() {
  while (drain()) {
  }
  const std::uint64_t left_out = total_ - head_.size() - tail_.size();
  if (left_out == 0) return head_ + tail_;
  return head_ + "\n[" + std::to_string(left_out) + " bytes left out]\n" + tail_;
}

}  // namespace judge::process
