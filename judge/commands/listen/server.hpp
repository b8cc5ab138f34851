#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <variant>
#include <vector>

#include "base/cancel.hpp"
#include "commands/listen/request.hpp"
#include "commands/listen/task.hpp"

namespace judge::commands::listen {

/// The extension posts to all of these. Those of the most used editors come last, to leave them free.
inline constexpr std::array<std::uint16_t, 7> extension_ports = {10043, 10042, 6174, 4244,
                                                                 1327,  10045, 27121};

/// Takes the extension's requests on both loopback addresses, and answers each as soon as it is read.
class Server {
 public:
  using Arrival = std::variant<Task, Request::Refusal>;

  /// Without a port, takes the first free one of the extension's. Port 0 is any free one.
  explicit Server(std::optional<std::uint16_t> port);

  std::uint16_t port() const { return port_; }
  /// Nothing once the deadline has passed or a stop is requested, and all that was answered is handed out.
  std::optional<Arrival> next(const Cancellation& stop,
                              Clock::time_point deadline = Clock::time_point::max());

 private:
  struct Connection {
    Descriptor socket;
    Clock::time_point deadline;
    Request request;
    bool answered = false;
  };

  bool try_port(std::uint16_t port);
  void serve_once(const Cancellation& stop, Clock::time_point deadline);
  void admit(const Descriptor& listener);
  void read_from(Connection& connection);
  void answer(Connection& connection, Arrival arrival);

  std::uint16_t port_ = 0;
  std::vector<Descriptor> listeners_;
  std::vector<Connection> connections_;
  std::deque<Arrival> arrivals_;
};

}  // namespace judge::commands::listen
