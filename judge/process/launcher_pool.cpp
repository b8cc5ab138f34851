#include "process/launcher_pool.hpp"

#include <algorithm>

#include "process/translate.hpp"
#include "process/wire/encoding.hpp"

namespace judge::process {
namespace {

constexpr std::size_t most_launchers = 8;

fs::file_time_type version_of(const std::string& path) {
  std::error_code ignored;
  return fs::last_write_time(path, ignored);
}

// For a warm program, all that is fixed when its waiting copy starts.
std::string purpose_of(Mode mode, const Request& request) {
  Encoder purpose;
  purpose(mode);
  if (request.warm) {
    purpose(request.executable, request.argv, request.environment, request.folder, request.readable,
            request.writable, request.limits.memory, request.limits.output);
    purpose(version_of(request.executable));
    if (request.argv.size() > 1) purpose(version_of(request.argv.back()));
  }
  return purpose.take();
}

}  // namespace

Request LauncherPool::prepare(const Command& command, const Limits& limits) {
  if (command.folder.empty() && !folder_.empty_out()) entries_.clear();
  const fs::path where = command.folder.empty() ? folder_.path() : fs::absolute(command.folder);
  place_files(where, command.files);
  return request_for(command, limits, where);
}

Launcher& LauncherPool::launcher_for(Mode mode, const Request& request) {
  std::string purpose = purpose_of(mode, request);
  const auto found = std::find_if(entries_.begin(), entries_.end(),
                                  [&](const Entry& entry) { return entry.purpose == purpose; });
  if (found != entries_.end()) {
    entries_.splice(entries_.begin(), entries_, found);
  } else {
    if (entries_.size() == most_launchers) entries_.pop_back();
    entries_.emplace_front(std::move(purpose), mode, folder_.scratch(), cancellation_);
  }
  return entries_.front().launcher;
}

void LauncherPool::abandon_runs() {
  entries_.remove_if([](const Entry& entry) { return !entry.launcher.ready(); });
}

}  // namespace judge::process
