#include "program/outside_files.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "program/source_files.hpp"
#include "program/tokens.hpp"

namespace judge::program {
namespace {

bool is_outside_path(std::string_view path) {
  const std::string_view top = path.substr(0, path.find('/', 1));
  std::error_code error;
  return top.size() > 1 && top != "/dev" && top != "/proc" && !is_system_file(path) &&
         fs::is_directory(top, error);
}

/// Such as "weights.txt" or ".hint", which may be joined to the path of a case.
bool looks_like_other_file(std::string_view text, const Snapshot& snapshot) {
  if (text.find("../") != std::string_view::npos) return true;
  const std::string_view ending = text.substr(std::min(text.rfind('.'), text.size()));
  if (ending.size() < 3 || ending.size() > 8 || text.find(' ') != std::string_view::npos ||
      ending.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) != std::string_view::npos) {
    return false;
  }
  constexpr std::array feedback = {"judgemessage.txt", "teammessage.txt",      "judgeerror.txt",
                                   "score.txt",        "score_multiplier.txt", "nextpass.in"};
  const std::string name = fs::path(text).filename();
  const auto has_name = [&](const auto& file) { return fs::path(file.first).filename() == name; };
  return std::ranges::count(feedback, name) == 0 && std::ranges::none_of(snapshot.files, has_name);
}

/// Words that start programs, list folders or derive one path from another.
bool leads_to_other_files(std::string_view word) {
  constexpr std::array words = {"system",   "popen",   "subprocess",  "ProcessBuilder", "child_process",
                                "Command",  "Process", "exec",        "execl",          "execlp",
                                "execv",    "execvp",  "qx",          "dlopen",         "ctypes",
                                "glob",     "listdir", "scandir",     "iterdir",        "opendir",
                                "read_dir", "ReadDir", "readdirSync", "listFiles",      "directory_iterator",
                                "dirname",  "pathlib", "parent_path", "getParent",      "getParentFile",
                                "filepath"};
  return std::ranges::count(words, word) > 0;
}

bool code_reaches_outside(std::string_view code, Family family, const Snapshot& snapshot) {
  return std::ranges::any_of(tokenize(code, family), [&](const Token& token) {
    if (token.kind == Token::Kind::directive) {
      const std::string_view rest = trim(token.text.substr(1));
      return rest.starts_with("define") && code_reaches_outside(rest, family, snapshot);
    }
    if (token.kind != Token::Kind::literal)
      return leads_to_other_files(token.text) || (family == Family::perl && token.is("`"));
    const std::size_t start = token.text.find_first_of("\"'`") + 1;
    const std::string_view text = token.text.substr(start, token.text.find_last_not_of("\"'`") + 1 - start);
    return names_outside_path(token.text) || looks_like_other_file(text, snapshot) ||
           leads_to_other_files(text);
  });
}

}  // namespace

bool names_outside_path(std::string_view text) {
  for (std::size_t at = text.find('/'); at != std::string_view::npos; at = text.find('/', at + 1)) {
    const std::size_t longest_option = std::min<std::size_t>(at, 16);
    std::string_view lead = text.substr(at - longest_option, longest_option);
    lead.remove_prefix(lead.find_last_of("\"'`(=,:@<{ \t\n") + 1);
    const bool opens_path =
        lead.empty() || (lead.starts_with('-') && lead.find('/') == std::string_view::npos);
    if (opens_path && is_outside_path(text.substr(at, text.find_first_of("\"'`),: \t\n", at) - at)))
      return true;
  }
  return false;
}

bool may_read_outside(const Snapshot& snapshot, const Language& language) {
  return std::ranges::any_of(snapshot.files, [&](const auto& entry) {
    const auto& [name, file] = entry;
    const fs::path file_name = fs::path(name).filename();
    // These libraries open only what their arguments name.
    if (!file.is_code || file_name == "testlib.h" || file_name == "validate.h") return false;
    return language.family == Family::other || code_reaches_outside(file.bytes, language.family, snapshot);
  });
}

}  // namespace judge::program
