#include "process/launcher.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>

#include "base/deadline.hpp"
#include "process/machine.hpp"
#include "process/start.hpp"
#include "process/wire/encoding.hpp"

namespace judge::process {

Launcher::Launcher(Mode mode, const fs::path& scratch, const Cancellation& cancellation)
    : cancellation_(cancellation) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw system_error("make a socket");
  }
  channel_.emplace(Descriptor(ends[0]));
  const Descriptor far_end(ends[1]);
  id_ = start_helper(install_prefix() / "libexec/judge/launcher",
                     {{static_cast<char>(mode)}, scratch.string()}, far_end.get());
}

Launcher::~Launcher() {
  channel_->send(MessageKind::quit);
  ::shutdown(descriptor(), SHUT_RDWR);  // In case it is held up sending an outcome.
  while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void Launcher::start(const Request& request, std::span<const int> streams) {
  cancellation_.throw_if_requested();
  running_ = true;
  if (!channel_->send(MessageKind::run, encode(request), streams)) fail();
}

RunReport Launcher::finish() {
  RunReport run_report =
      run_report_ ? *std::exchange(run_report_, std::nullopt) : decode<RunReport>(receive().body);
  running_ = false;
  return run_report;
}

Progress Launcher::probe() {
  if (!run_report_) {
    channel_->send(MessageKind::probe);
    const Message answer = receive();
    if (answer.kind == MessageKind::progress) return decode<Progress>(answer.body);
    run_report_ = decode<RunReport>(answer.body);
  }
  return {.cpu_time = run_report_->cpu_time, .busy = true};
}

void Launcher::pin(const cpu_set_t& cores) { channel_->send(MessageKind::pin, encode(cores)); }

void Launcher::stop() { channel_->send(MessageKind::stop); }

Message Launcher::receive() {
  std::array<pollfd, 2> events{{{descriptor(), POLLIN}, {cancellation_.descriptor(), POLLIN}}};
  while (events[0].revents == 0) {
    if (::poll(events.data(), events.size(), Deadline::poll_timeout()) < 0 && errno != EINTR)
      throw system_error("wait for a program");
    cancellation_.throw_if_requested();
  }
  std::optional<Message> message = channel_->receive();
  if (!message) fail();
  return std::move(*message);
}

void Launcher::fail() const {
  cancellation_.throw_if_requested();
  const std::string limits = advice_on_limits();
  throw Error("the process that launches programs ended unexpectedly",
              limits.empty() ? "something killed it, or the machine is out of memory or processes" : limits);
}

}  // namespace judge::process
