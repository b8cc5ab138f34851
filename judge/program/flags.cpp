#include "program/flags.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <sstream>

#include "base/files.hpp"
#include "base/shell.hpp"
#include "base/text.hpp"

namespace judge::program {
namespace {

constexpr std::array<std::string_view, 7> options_with_paths = {
    "-I", "-iquote", "-isystem", "-idirafter", "-include", "-imacros", "-L"};

void make_paths_absolute(Words& flags) {
  bool expects_path = false;
  for (std::string& flag : flags) {
    const auto* option = std::ranges::find_if(options_with_paths,
                                              [&](std::string_view name) { return flag.starts_with(name); });
    const std::size_t start = option == options_with_paths.end() ? 0 : option->size();
    const fs::path path = flag.substr(start);
    std::error_code error;
    const bool is_path = start > 0 || expects_path || (!flag.starts_with('-') && path.has_extension());
    if (is_path && fs::exists(path, error)) flag = flag.substr(0, start) + fs::absolute(path).string();
    expects_path = start > 0 && path.empty();
  }
}

/// With the words of each @file in its place.
Words with_response_files(const Words& flags) {
  Words all;
  for (const std::string& flag : flags) {
    std::error_code error;
    const bool is_file = flag.starts_with('@') && fs::is_regular_file(flag.substr(1), error);
    append(all, is_file ? shell_split(read_file(flag.substr(1)), {flag.substr(1)}) : Words{flag});
  }
  return all;
}

}  // namespace

Words folders_in_variable(const char* name) {
  Words folders;
  const char* value = std::getenv(name);
  std::istringstream list(value == nullptr ? "" : value);
  for (std::string folder; std::getline(list, folder, ':');) {
    if (!folder.empty()) folders.push_back(fs::absolute(folder));
  }
  return folders;
}

Words flags_for(const Language& language, const Source& source, const BuildOptions& options) {
  Words flags = language.flags;
  if (const auto own = source.flags.find(language.name); own != source.flags.end())
    append(flags, own->second);
  if (options.quick) append(flags, language.quick_flags);
  if (options.debug) append(flags, language.debug_flags);
  if (options.for_debugger) append(flags, language.debugger_flags);
  // One command line may serve solutions in several languages, and -DLOCAL is meant for those in C and C++.
  const bool takes_macros = language.family == Family::c || language.family == Family::other;
  std::ranges::copy_if(options.flags, std::back_inserter(flags),
                       [&](const std::string& flag) { return takes_macros || !flag.starts_with("-D"); });
  if (language.family != Family::c) return flags;
  flags = with_response_files(flags);
  make_paths_absolute(flags);
  return flags;
}

Words compiler_environment(Family family) {
  Words variables;
  for (const char* name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH",
                           "COMPILER_PATH"}) {
    if (const Words folders = folders_in_variable(name); !folders.empty())
      variables.push_back(fmt::format("{}={}", name, join(folders, ":")));
  }
  Words prefixes = {"JAVA_HOME=", "GCC_EXEC_PREFIX=", "CONDA_BUILD_SYSROOT=", "NIX_CFLAGS_", "NIX_LDFLAGS"};
  if (family == Family::rust) append(prefixes, {"RUSTFLAGS=", "CARGO_"});
  for (const std::string& prefix : prefixes) {
    for (char** variable = environ; *variable != nullptr; ++variable) {
      if (std::string_view(*variable).starts_with(prefix)) variables.emplace_back(*variable);
    }
  }
  return variables;
}

bool adds_headers(const Words& flags) {
  return !values_of(flags, "-I").empty() || !values_of(flags, "-i").empty();
}

bool has_sanitizer(const Words& flags) { return !values_of(flags, "-fsanitize=").empty(); }

Words values_of(const Words& flags, std::string_view option) {
  Words values;
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    if (!flag->starts_with(option)) continue;
    values.push_back(*flag == option && flag + 1 != flags.end() ? flag[1] : flag->substr(option.size()));
  }
  return values;
}

std::vector<fs::path> header_folders(const Words& flags) {
  Words folders;
  for (const char* option : {"-iquote", "-I", "-isystem", "-idirafter"})
    append(folders, values_of(flags, option));
  for (const char* name : {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"})
    append(folders, folders_in_variable(name));
  std::erase_if(folders, [](const std::string& folder) { return !folder.starts_with('/'); });
  return {folders.begin(), folders.end()};
}

std::vector<fs::path> library_folders(const Words& flags) {
  Words folders = values_of(flags, "-L");
  append(folders, folders_in_variable("LIBRARY_PATH"));
  return {folders.begin(), folders.end()};
}

}  // namespace judge::program
