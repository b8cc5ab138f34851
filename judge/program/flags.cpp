#include "program/flags.hpp"

#include <algorithm>
#include <array>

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

}  // namespace

Words flags_for(const Language& language, const BuildOptions& options) {
  Words flags = language.flags;
  if (options.quick) append(flags, language.quick_flags);
  if (options.debug) append(flags, language.debug_flags);
  // One command line may serve solutions in several languages, and -DLOCAL is meant for those in C and C++.
  const bool takes_macros = language.family == Family::c || language.family == Family::other;
  std::ranges::copy_if(options.flags, std::back_inserter(flags),
                       [&](const std::string& flag) { return takes_macros || !flag.starts_with("-D"); });
  if (language.family == Family::c) make_paths_absolute(flags);
  return flags;
}

bool adds_headers(const Words& flags) {
  return std::ranges::any_of(
      flags, [](const std::string& flag) { return flag.starts_with("-I") || flag.starts_with("-i"); });
}

}  // namespace judge::program
