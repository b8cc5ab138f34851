#include "commands/listen/server.hpp"

#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>

namespace judge::commands::listen {
namespace {

constexpr std::chrono::seconds connection_lifetime{10};
constexpr std::size_t most_connections = 32;

/// Empty on failure, with errno set. The address gets the port that was bound.
template <typename Address>
Descriptor listen_at(int family, Address& address) {
  Descriptor listener(::socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  const int yes = 1;
  auto* plain = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  const bool ready = listener &&
                     ::setsockopt(listener.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
                     ::bind(listener.get(), plain, size) == 0 && ::listen(listener.get(), SOMAXCONN) == 0 &&
                     ::getsockname(listener.get(), plain, &size) == 0;
  return ready ? std::move(listener) : Descriptor();
}

/// Replies are tiny, and the extension ignores them, so a failure is of no interest.
void send_reply(const Descriptor& socket, std::string_view bytes) {
  ::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

Server::Arrival arrival_of(const std::string& body) {
  try {
    return parse_task(body);
  } catch (const Error& error) {
    return Request::Refusal{"400 Bad Request", error.what()};
  }
}

}  // namespace

Server::Server(std::optional<std::uint16_t> port) {
  if (port) {
    if (try_port(*port)) return;
    throw Error(fmt::format("port {} is in use", *port), "stop what listens there, or leave out --port");
  }
  if (std::none_of(extension_ports.begin(), extension_ports.end(), [&](auto one) { return try_port(one); })) {
    throw Error("all of the extension's ports are in use",
                "add a custom port in the extension's settings, and give it to --port");
  }
}

bool Server::try_port(std::uint16_t port) {
  sockaddr_in four{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  Descriptor first = listen_at(AF_INET, four);
  if (!first && errno == EADDRINUSE) return false;
  if (!first) throw system_error(fmt::format("listen on port {}", port));
  // The browser may resolve localhost to either address. A machine without IPv6 has only the first.
  sockaddr_in6 six{.sin6_family = AF_INET6, .sin6_port = four.sin_port, .sin6_addr = in6addr_loopback};
  Descriptor second = listen_at(AF_INET6, six);
  if (!second && errno == EADDRINUSE && port != 0) return false;

  port_ = ntohs(four.sin_port);
  listeners_.push_back(std::move(first));
  if (second) listeners_.push_back(std::move(second));
  return true;
}

std::optional<Server::Arrival> Server::next(const Cancellation& stop, Clock::time_point deadline) {
  while (arrivals_.empty()) {
    if (stop.requested() || Clock::now() >= deadline) return std::nullopt;
    serve_once(stop, deadline);
  }
  Arrival arrival = std::move(arrivals_.front());
  arrivals_.pop_front();
  return arrival;
}

void Server::serve_once(const Cancellation& stop, Clock::time_point deadline) {
  std::vector<pollfd> watched;
  for (const Connection& connection : connections_) {
    watched.push_back({connection.socket.get(), POLLIN, 0});
    deadline = std::min(deadline, connection.deadline);
  }
  for (const Descriptor& listener : listeners_) watched.push_back({listener.get(), POLLIN, 0});
  watched.push_back({stop.descriptor(), POLLIN, 0});
  const auto wait = std::chrono::ceil<std::chrono::milliseconds>(
      std::clamp<Clock::duration>(deadline - Clock::now(), {}, std::chrono::hours(1)));
  if (::poll(watched.data(), watched.size(), static_cast<int>(wait.count())) < 0 && errno != EINTR) {
    throw system_error("wait for requests");
  }

  for (std::size_t index = 0; index < connections_.size(); ++index) {
    if (watched[index].revents != 0) read_from(connections_[index]);
  }
  std::erase_if(connections_, [now = Clock::now()](const Connection& one) { return one.deadline <= now; });
  for (const Descriptor& listener : listeners_) admit(listener);
}

void Server::admit(const Descriptor& listener) {
  Descriptor socket(::accept4(listener.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
  if (!socket) return;
  if (connections_.size() == most_connections) connections_.erase(connections_.begin());
  connections_.push_back({.socket = std::move(socket), .deadline = Clock::now() + connection_lifetime});
}

void Server::read_from(Connection& connection) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = ::recv(connection.socket.get(), buffer.data(), buffer.size(), 0);
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) connection.deadline = {};
  // Closing with bytes unread would reset the connection and lose the reply, so they are read and dropped.
  if (count <= 0 || connection.answered) return;

  Request& request = connection.request;
  switch (request.take({buffer.data(), static_cast<std::size_t>(count)})) {
    case Request::State::incomplete:
      return;
    case Request::State::awaits_permission:
      return send_reply(connection.socket, "HTTP/1.1 100 Continue\r\n\r\n");
    case Request::State::complete:
      return answer(connection, arrival_of(request.body()));
    case Request::State::refused:
      return answer(connection, request.refusal());
  }
}

void Server::answer(Connection& connection, Arrival arrival) {
  const auto* refusal = std::get_if<Request::Refusal>(&arrival);
  const std::string body = refusal != nullptr ? "Refused: " + refusal->reason + "\n" : "";
  send_reply(connection.socket,
             fmt::format("HTTP/1.1 {}\r\nContent-Type: text/plain\r\nContent-Length: {}\r\n"
                         "Connection: close\r\n\r\n{}",
                         refusal != nullptr ? refusal->status : "200 OK", body.size(), body));
  ::shutdown(connection.socket.get(), SHUT_WR);
  connection.answered = true;
  connection.request = {};
  arrivals_.push_back(std::move(arrival));
}

}  // namespace judge::commands::listen
