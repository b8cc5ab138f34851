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
#include <cstdlib>
#include <stdexcept>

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

[[noreturn]] void become(const std::vector<std::string>& argv, const fs::path& folder,
                         const std::map<std::string, std::string>& environment) {
  // A test that runs in the background inherits ignored signals.
  for (const int number : {SIGINT, SIGQUIT, SIGPIPE}) std::signal(number, SIG_DFL);
  for (const auto& [name, value] : environment) ::setenv(name.c_str(), value.c_str(), 1);
  std::vector<char*> words;
  words.reserve(argv.size() + 1);
  for (const std::string& word : argv) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  if (::chdir(folder.c_str()) == 0) ::execvp(words[0], words.data());
  ::_exit(127);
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
    id_ = ::forkpty(&master, nullptr, nullptr, &size);
    if (id_ == 0) become(argv, folder, environment);
    if (id_ < 0) throw system_error("start", argv.front());
    output_ = Descriptor(master);
    input_ = Descriptor(::fcntl(master, F_DUPFD_CLOEXEC, 0));
    ::fcntl(master, F_SETFD, FD_CLOEXEC);
    return;
  }
  Ends input = make_pipe();
  Ends output = make_pipe();
  Ends errors = make_pipe();
  id_ = ::fork();
  if (id_ < 0) throw system_error("start", argv.front());
  if (id_ == 0) {
    ::setsid();
    ::dup2(input.reading.get(), STDIN_FILENO);
    ::dup2(output.writing.get(), STDOUT_FILENO);
    ::dup2(errors.writing.get(), STDERR_FILENO);
    become(argv, folder, environment);
  }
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
