#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace judge {

namespace fs = std::filesystem;

/// A place in a user's file. Line and column count from 1; 0 means unknown.
struct Location {
  fs::path file;
  int line = 0;
  int column = 0;
};

/// "file:line:column", as far as it is known.
std::string to_string(const Location& where);

/// Something that stops the judge from judging. Printed once, by `main`; verdicts are return values.
struct Error : std::runtime_error {
  explicit Error(const std::string& message, std::string advice = {});
  Error(Location at, const std::string& message, std::string advice = {}, std::string quoted = {});

  Location where;
  std::string hint;     ///< What to do about it.
  std::string excerpt;  ///< The offending line and a caret below it.
};

/// Something odd or unsupported that the judge met and went past.
struct Warning {
  Location where;
  std::string message;
};

/// "cannot ACTION PATH: reason", the reason taken from errno.
Error system_error(std::string_view action, const fs::path& path = {});

/// The line, clipped around `column` and made printable, then a line with a caret under that column.
std::string excerpt_with_caret(std::string_view line, int column);

}  // namespace judge
