#include "tests/processes.hpp"

#include <thread>

#include "base/files.hpp"
#include "base/units.hpp"

namespace judge::test {

int count_processes_naming(std::string_view text) {
  int count = 0;
  std::error_code error;
  for (fs::directory_iterator entry("/proc", error), end; !error && entry != end; entry.increment(error)) {
    if (entry->path().filename().string().find_first_not_of("0123456789") != std::string::npos) continue;
    try {
      count += read_file(entry->path() / "cmdline").find(text) != std::string::npos ? 1 : 0;
    } catch (const Error&) {
      continue;  // It has just ended.
    }
  }
  return count;
}

bool await_process_count(std::string_view text, int count) {
  const auto start = Clock::now();
  while (count_processes_naming(text) != count) {
    if (time_since(start) > std::chrono::seconds(30)) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

}  // namespace judge::test
