#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "process/wire/messages.hpp"

namespace judge::process {

struct Message {
  MessageKind kind = MessageKind::quit;
  std::string body;
  std::vector<Descriptor> descriptors;
};

/// Sends all the bytes, and up to four descriptors, over a local socket. False if the other end is gone.
bool send_with_descriptors(int socket, std::string_view bytes, std::span<const int> descriptors);

/// One end of a stream socket that carries messages.
class Channel {
 public:
  explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}

  /// False if the other end is gone.
  bool send(MessageKind kind, std::string_view body = {}, std::span<const int> descriptors = {}) const;
  /// Waits for the next message. Nothing if the other end is gone.
  std::optional<Message> receive() const;
  int descriptor() const { return socket_.get(); }

 private:
  Descriptor socket_;
};

}  // namespace judge::process
