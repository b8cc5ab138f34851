#include "process/start.hpp"

#include <cstdlib>
#include <sstream>

#include "process/boost_process.hpp"
#include "process/machine.hpp"
#include "process/which.hpp"

namespace judge::process {

std::string search_path() {
  const char* variable = std::getenv("PATH");
  return variable != nullptr ? variable : "/usr/local/bin:/usr/bin:/bin";
}

std::optional<fs::path> which(std::string_view name) {
  using Path = decltype(bp::search_path(""));
  // Boost's own reading of the variable would also take one called `Path`.
  std::istringstream listed(name.find('/') == std::string_view::npos ? search_path() : ":");
  std::vector<Path> folders;
  for (std::string folder; std::getline(listed, folder, ':');) folders.emplace_back(folder);
  const Path found = bp::search_path(std::string(name), folders);
  return found.empty() ? std::nullopt : std::optional(fs::absolute(found.string()));
}

pid_t start_helper(const fs::path& program, const std::vector<std::string>& arguments, int input) {
  std::error_code error;
  // A plain fork takes longer the more memory the judge holds.
  bp::child child(bp::exe = program.string(), bp::args = arguments, bp::posix::fd.bind(0, input),
                  bp::posix::use_vfork, error);
  if (error) {
    throw Error("cannot start " + program.string() + ": " + error.message(),
                error == std::errc::no_such_file_or_directory
                    ? "it is a part of judge: build or install judge again"
                    : advice_on_limits());
  }
  child.detach();
  return child.id();
}

}  // namespace judge::process
