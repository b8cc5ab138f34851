#pragma once

// What the judge and a launcher say to each other. Both come from one build, so plain structs travel as
// their bytes.

#include <cstdint>
#include <string>
#include <vector>

#include "process/ending.hpp"
#include "process/limits.hpp"

namespace judge::process {

/// What a launcher is for, chosen when it starts: a system call filter cannot be taken off again.
enum class Mode : char { free = 'f', confined = 'c', attached = 'a' };

enum class MessageKind : std::uint32_t {
  run,       ///< A Request, with standard input, output and perhaps error. Answered by `finished`.
  probe,     ///< Answered by `progress` during a run.
  pin,       ///< Moves the run's threads to the cores of a cpu_set_t.
  stop,      ///< Ends the run, if there is one.
  quit,      ///< A launcher that loses the judge without this takes it for dead and clears up after it.
  progress,  ///< A Progress.
  finished,  ///< A RunReport.
};

struct Request {
  std::string executable;
  std::vector<std::string> argv;
  std::vector<std::string> environment;
  std::string folder;
  std::vector<std::string> readable;
  std::vector<std::string> writable;
  Limits limits;
  ByteSize stack;
  bool warm = false;
  bool traced = false;  ///< One more descriptor comes last: the branch counters.

  template <typename Self, typename Visit>
  static void fields(Self& self, Visit& visit) {
    visit(self.executable, self.argv, self.environment, self.folder, self.readable, self.writable,
          self.limits, self.stack, self.warm, self.traced);
  }
};

struct Progress {
  Duration cpu_time{};
  bool busy = false;     ///< Some thread is running, or waiting for a core or a disk.
  bool waiting = false;  ///< It is not busy, and some thread may be waiting to read or write.
};

enum class Denial : std::uint8_t {
  none,
  network,
  network_from_thread,  ///< Runtimes such as the JVM do this of their own accord, to see what there is.
  file_change,
  other_process,
};

struct RunReport {
  Ending ending = Ending::exited;
  int code = 0;  ///< The exit code, the signal, or the errno of a failed start.
  Duration cpu_time{};
  Duration wall_time{};
  ByteSize peak_memory;
  bool deep_stack = false;

  Denial denial = Denial::none;
  bool warm = false;
  bool lost = false;  ///< The waiting copy of a warm program died, and with it the truth about this run.
  std::string errors;

  template <typename Self, typename Visit>
  static void fields(Self& self, Visit& visit) {
    visit(self.ending, self.code, self.cpu_time, self.wall_time, self.peak_memory, self.deep_stack,
          self.denial, self.warm, self.lost, self.errors);
  }
};

}  // namespace judge::process
