#include "base/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "base/text.hpp"

namespace judge {

std::string to_string(const Location& where) {
  std::string text = where.file.string();
  if (where.line > 0) text += fmt::format("{}{}", text.empty() ? "" : ":", where.line);
  if (where.line > 0 && where.column > 0) text += fmt::format(":{}", where.column);
  return text;
}

Error::Error(const std::string& message, std::string advice)
    : std::runtime_error(message), hint(std::move(advice)) {}

Error::Error(Location at, const std::string& message, std::string advice, std::string quoted)
    : std::runtime_error(message),
      where(std::move(at)),
      hint(std::move(advice)),
      excerpt(std::move(quoted)) {}

Error system_error(std::string_view action, const fs::path& path) {
  const int number = errno;
  const char* advice = number == EFBIG    ? "see whether the shell's ulimit -f is in the way"
                       : number == EMFILE ? "raise the shell's ulimit -n, or lower -j"
                       : number == ENOMEM ? "see whether the shell's ulimit -v is in the way"
                                          : "";
  return Error(fmt::format("cannot {}{}{}: {}", action, path.empty() ? "" : " ", path.string(),
                           std::generic_category().message(number)),
               advice);
}

std::string excerpt_with_caret(std::string_view line, int column) {
  constexpr std::size_t before_caret = 44;
  constexpr std::size_t after_caret = 24;
  const std::size_t at = std::min(line.size(), static_cast<std::size_t>(std::max(column, 1) - 1));
  const bool fits = line.size() <= before_caret + after_caret;
  const std::size_t shown_before = fits ? at : std::min(at, before_caret);
  std::string head = printable(clip_tail(line.substr(0, at), shown_before));
  std::replace(head.begin(), head.end(), '\t', ' ');
  const std::string tail = printable(clip(line.substr(at), before_caret + after_caret - shown_before));
  return fmt::format("{}{}\n{}^", head, tail, std::string(display_width(head), ' '));
}

}  // namespace judge
