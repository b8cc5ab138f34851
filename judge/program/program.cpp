#include "program/program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "program/placeholders.hpp"
#include "program/source_files.hpp"

namespace judge::program {

void Program::note_parts(const fs::path& holder) {
  constexpr std::size_t most = 256;
  std::error_code error;
  fs::recursive_directory_iterator entry(holder, error);
  for (; !error && entry != fs::end(entry) && parts.size() < most; entry.increment(error)) {
    const auto time = entry->is_directory(error) ? std::nullopt : time_of_change(entry->path());
    if (time) parts.emplace_back(entry->path(), *time);
  }
  // A folder that is gone already must fail the check too.
  if (parts.empty()) parts.emplace_back(holder, std::chrono::system_clock::time_point());
}

void Program::check_intact() const {
  for (const auto& [file, time] : parts) {
    if (time_of_change(file) == time) continue;
    throw Error(
        fmt::format("the build of {} was deleted from the cache while in use", source.filename().string()),
        "run the command again");
  }
}

process::Command Program::command(ByteSize memory_limit) const {
  process::Command sized = unsized_command;
  const auto has_placeholder = [](const std::string& word) { return word.find('{') != std::string::npos; };
  if (std::ranges::none_of(sized.argv, has_placeholder) &&
      std::ranges::none_of(sized.environment, has_placeholder))
    return sized;
  const Placeholders sizes = sizes_for(memory_limit);
  sized.argv = fill(sized.argv, sizes);
  sized.environment = fill(sized.environment, sizes);
  return sized;
}

}  // namespace judge::program
