#include "program/source_files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <random>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::program {

std::vector<fs::path> files_under(const fs::path& folder) {
  constexpr std::size_t most_entries = 5000;
  constexpr int deepest = 16;
  std::vector<fs::path> files;
  std::size_t seen = 0;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink, error);
  for (; !error && entry != fs::end(entry); entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    std::error_code dangling;
    if (name.starts_with('.') || name == "__pycache__" || entry.depth() > deepest) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(dangling)) {
      files.push_back(entry->path().lexically_relative(folder));
    }
    if (++seen > most_entries) {
      throw Error(fmt::format("{} holds over {}, too many for one program", display_path(folder).string(),
                              count_of(most_entries, "file")),
                  "name the source file itself");
    }
  }
  if (error) throw Error(fmt::format("cannot read {}: {}", display_path(folder).string(), error.message()));
  std::ranges::sort(files);
  return files;
}

bool has_own_scripts(const Source& source) {
  std::error_code error;
  return source.may_have_scripts && (fs::is_regular_file(source.path / "build", error) ||
                                     fs::is_regular_file(source.path / "run", error));
}

std::string read_program_file(const fs::path& file) {
  std::error_code error;
  if (const std::uintmax_t size = fs::file_size(file, error); !error && size > largest_program_file.bytes) {
    throw Error(fmt::format("{} is over {}, too large to be part of a program", display_path(file).string(),
                            to_string(largest_program_file)));
  }
  return read_file(file);
}

std::string opening_of(const fs::path& file) {
  std::string opening(512, '\0');
  const ssize_t count = ::read(open_for_reading(file).get(), opening.data(), opening.size());
  if (count < 0) throw system_error("read", file);
  opening.resize(static_cast<std::size_t>(count));
  return opening;
}

bool is_machine_code(std::string_view opening) { return opening.starts_with("\177ELF"); }

Words interpreter_of(std::string_view opening) {
  const std::string text = with_lf_endings(decode_text(opening.substr(0, 512)));
  if (!text.starts_with("#!")) return {};
  Words words;
  for (const std::string_view word : split_words(split_lines(text).front().substr(2))) {
    if (words.empty() && (word.ends_with("/env") || word == "-S")) continue;
    words.emplace_back(word);
  }
  return words;
}

bool is_system_file(const fs::path& file) {
  const std::string& path = file.native();
  if (path.starts_with("/usr/")) return !path.starts_with("/usr/local/") && !path.starts_with("/usr/src/");
  return path.starts_with("/lib/") || path.starts_with("/lib64/") || path.starts_with("/bin/");
}

std::optional<std::chrono::system_clock::time_point> time_of_change(const fs::path& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) return std::nullopt;
  return std::chrono::system_clock::from_time_t(status.st_ctim.tv_sec) +
         std::chrono::nanoseconds(status.st_ctim.tv_nsec);
}

std::string stamp_of(const fs::path& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) return {};
  // Anyone can set the time of modification back, but it is the one that containers of one image agree on.
  const timespec& time = is_system_file(file) ? status.st_mtim : status.st_ctim;
  return fmt::format("{}@{}.{}", status.st_size, time.tv_sec, time.tv_nsec);
}

Hash unique_key() {
  std::random_device random;
  return Hasher().add(random()).add(random()).add(random()).add(random()).finish();
}

}  // namespace judge::program
