#include "process/wire/channel.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "process/wire/encoding.hpp"

namespace judge::process {
namespace {

struct Envelope {
  MessageKind kind;
  std::uint32_t size;
};

struct alignas(cmsghdr) DescriptorSpace {
  std::array<char, CMSG_SPACE(4 * sizeof(int))> bytes{};
};

void take_descriptors(msghdr& header, std::vector<Descriptor>& descriptors) {
  const cmsghdr* rights = CMSG_FIRSTHDR(&header);
  if (rights == nullptr) return;
  for (std::size_t offset = 0; CMSG_LEN(offset) < rights->cmsg_len; offset += sizeof(int)) {
    int number = -1;
    std::memcpy(&number, CMSG_DATA(rights) + offset, sizeof number);
    descriptors.emplace_back(number);
  }
}

bool receive_exactly(int socket, iovec part, std::vector<Descriptor>& descriptors) {
  while (part.iov_len > 0) {
    DescriptorSpace space;
    msghdr header{
        .msg_iov = &part, .msg_iovlen = 1, .msg_control = &space, .msg_controllen = space.bytes.size()};
    const ssize_t count = ::recvmsg(socket, &header, MSG_CMSG_CLOEXEC);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return false;
    take_descriptors(header, descriptors);
    part = {static_cast<char*>(part.iov_base) + count, part.iov_len - static_cast<std::size_t>(count)};
  }
  return true;
}

}  // namespace

bool send_with_descriptors(int socket, std::string_view bytes, std::span<const int> descriptors) {
  while (!bytes.empty()) {
    iovec part{const_cast<char*>(bytes.data()), bytes.size()};
    msghdr header{.msg_iov = &part, .msg_iovlen = 1};
    DescriptorSpace space;
    if (!descriptors.empty()) {
      header.msg_control = &space;
      header.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
      cmsghdr* rights = CMSG_FIRSTHDR(&header);
      rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
      rights->cmsg_level = SOL_SOCKET;
      rights->cmsg_type = SCM_RIGHTS;
      std::memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
    }
    const ssize_t count = ::sendmsg(socket, &header, MSG_NOSIGNAL);
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(count));
    descriptors = {};
  }
  return true;
}

bool Channel::send(MessageKind kind, std::string_view body, std::span<const int> descriptors) const {
  const Envelope envelope{kind, static_cast<std::uint32_t>(body.size())};
  return send_with_descriptors(socket_.get(), encode(envelope).append(body), descriptors);
}

std::optional<Message> Channel::receive() const {
  Message message;
  Envelope envelope{};
  if (!receive_exactly(socket_.get(), {&envelope, sizeof envelope}, message.descriptors)) return std::nullopt;
  message.kind = envelope.kind;
  message.body.resize(envelope.size);
  if (!receive_exactly(socket_.get(), {message.body.data(), envelope.size}, message.descriptors)) {
    return std::nullopt;
  }
  return message;
}

}  // namespace judge::process
