#include "process/relay.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

namespace judge::process {

Relay::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw system_error("make a pipe");
  read = Descriptor(ends[0]);
  write = Descriptor(ends[1]);
}

Relay::Relay() : buffer_(64 << 10, '\0') {
  ::fcntl(from_speaker_.read.get(), F_SETFL, O_NONBLOCK);
  ::fcntl(to_listener_.write.get(), F_SETFL, O_NONBLOCK);
}

pollfd Relay::event() const {
  return pending_.empty() ? pollfd{from_speaker_.read.get(), POLLIN}
                          : pollfd{to_listener_.write.get(), POLLOUT};
}

std::string_view Relay::pump() {
  const std::string_view news = pending_.empty() ? listen() : std::string_view();
  if (hung_up()) {
    discarded_ += news.size();
    return news;
  }
  if (!news.empty()) pending_ = news;
  const ssize_t count =
      pending_.empty() ? 0 : ::write(to_listener_.write.get(), pending_.data(), pending_.size());
  if (count > 0) pending_.remove_prefix(static_cast<std::size_t>(count));
  return news;
}

std::string_view Relay::listen() {
  const ssize_t count = ::read(from_speaker_.read.get(), buffer_.data(), buffer_.size());
  if (count == 0) from_speaker_.read = Descriptor();
  if (count <= 0) return {};
  heard_ += static_cast<std::uint64_t>(count);
  return {buffer_.data(), static_cast<std::size_t>(count)};
}

void Relay::lose_listener() {
  hang_up();
  pending_ = {};
}

}  // namespace judge::process
