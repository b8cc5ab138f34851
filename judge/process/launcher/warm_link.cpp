#include "process/launcher/warm_link.hpp"

#include <fcntl.h>
#include <sys/socket.h>

#include "process/wire/channel.hpp"

namespace judge::process {

WarmLink::WarmLink() {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, ends.data()),
          "make a socket");
  socket_ = Descriptor(ends[0]);
  far_end_ = Descriptor(ends[1]);
  ::fcntl(ends[1], F_SETFL, 0);
}

bool WarmLink::send(const Streams& streams) const {
  return send_with_descriptors(socket_.get(), "r", streams);
}

std::optional<WarmLink::Report> WarmLink::receive() {
  struct {
    std::int64_t status, cpu_microseconds, peak_kibibytes, leftovers;
  } words{};
  const ssize_t count = ::recv(socket_.get(), &words, sizeof words, 0);
  if (count == 0 || (count < 0 && errno != EAGAIN)) socket_ = Descriptor();
  if (count == 1) serving_ = true;
  if (!serving_ || count != sizeof words) return std::nullopt;
  return Report{
      .exit_info = {.status = static_cast<int>(words.status),
                    .cpu_time = Duration(words.cpu_microseconds),
                    .peak_memory = ByteSize::kibibytes(static_cast<std::uint64_t>(words.peak_kibibytes))},
      .leftovers = words.leftovers != 0};
}

}  // namespace judge::process
