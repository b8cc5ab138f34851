#include "tests/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "process/boost_process.hpp"

namespace judge::test {
namespace {

constexpr int longest_silence_ms = 300'000;

struct Ends {
  Descriptor reading;
  Descriptor writing;
};

Ends make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw system_error("make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// In a session of its own, with these as its standard streams and, if it is one, the first as its terminal.
pid_t start_in_session(const std::vector<std::string>& argv, const fs::path& folder,
                       const std::map<std::string, std::string>& environment,
                       const std::array<int, 3>& streams) {
  // A test that runs in the background inherits ignored signals. `env` also searches the PATH that it sets.
  std::vector<std::string> words = {"--default-signal", "--chdir", folder};
  for (const auto& [name, value] : environment) words.push_back((name + '=').append(value));
  words.emplace_back("/usr/bin/setsid");
  if (::isatty(streams[0]) != 0) words.emplace_back("--ctty");
  words.insert(words.end(), argv.begin(), argv.end());
  bp::child child(bp::exe = "/usr/bin/env", bp::args = words, bp::posix::fd.bind(0, streams[0]),
                  bp::posix::fd.bind(1, streams[1]), bp::posix::fd.bind(2, streams[2]));
  child.detach();
  return child.id();
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Finished& finished) {
  return stream << "status " << finished.status << "\n--- output\n"
                << finished.out << "--- errors\n"
                << finished.err;
}

Child::Child(const std::vector<std::string>& argv, const fs::path& folder,
             const std::map<std::string, std::string>& environment, Streams streams) {
  std::signal(SIGPIPE, SIG_IGN);
  if (streams == Streams::terminal) {
    const winsize size{.ws_row = 40, .ws_col = 80};
    int master = -1;
    int slave = -1;
    if (::openpty(&master, &slave, nullptr, nullptr, &size) != 0) throw system_error("open a terminal");
    for (const int end : {master, slave}) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    const Descriptor terminal(slave);
    output_ = Descriptor(master);
    input_ = Descriptor(::fcntl(master, F_DUPFD_CLOEXEC, 0));
    id_ = start_in_session(argv, folder, environment, {slave, slave, slave});
    return;
  }
  Ends input = make_pipe();
  Ends output = make_pipe();
  Ends errors = make_pipe();
  id_ = start_in_session(argv, folder, environment,
                         {input.reading.get(), output.writing.get(), errors.writing.get()});
  input_ = std::move(input.writing);
  output_ = std::move(output.reading);
  errors_ = std::move(errors.reading);
}

Child::~Child() {
  if (ended_) return;
  signal(SIGKILL);
  ::waitpid(id_, nullptr, 0);
}

void Child::type(std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = ::write(input_.get(), text.data(), text.size());
    if (count < 0) return;
    text.remove_prefix(static_cast<std::size_t>(count));
  }
}

void Child::signal(int number) const {
  if (id_ > 0 && !ended_) ::kill(id_, number);
}

void Child::await(std::string_view text) {
  const auto found_in = [&](const std::string& printed, std::size_t& from) {
    const std::size_t at = printed.find(text, from);
    if (at != std::string::npos) from = at + text.size();
    return at != std::string::npos;
  };
  while (!found_in(finished_.out, awaited_out_) && !found_in(finished_.err, awaited_err_)) {
    if (!read_more()) {
      throw std::runtime_error("never printed: " + std::string(text) + "\n" + finished_.out + finished_.err);
    }
  }
}

Finished Child::finish() {
  input_ = Descriptor();
  while (read_more()) {
  }
  int status = 0;
  rusage usage{};
  ::wait4(id_, &status, 0, &usage);
  ended_ = true;
  finished_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  finished_.peak_memory = ByteSize::kibibytes(usage.ru_maxrss);
  return finished_;
}

bool Child::read_more() {
  if (!output_ && !errors_) return false;
  std::array<pollfd, 2> watched{{{output_.get(), POLLIN, 0}, {errors_.get(), POLLIN, 0}}};
  if (::poll(watched.data(), watched.size(), longest_silence_ms) == 0) {
    throw std::runtime_error("it hangs, after printing:\n" + finished_.out + finished_.err);
  }
  const auto drain = [](const pollfd& event, Descriptor& stream, std::string& text) {
    if (event.revents == 0) return;
    std::array<char, 1 << 16> buffer;
    const ssize_t count = ::read(stream.get(), buffer.data(), buffer.size());
    if (count > 0) {
      text.append(buffer.data(), static_cast<std::size_t>(count));
    } else {
      stream = Descriptor();
    }
  };
  drain(watched[0], output_, finished_.out);
  drain(watched[1], errors_, finished_.err);
  return true;
}

}  // namespace judge::test
