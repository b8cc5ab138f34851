#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace judge::formats {

constexpr std::string_view no_break_space = "\xC2\xA0";

/// The text of a YAML file as UTF-8 with LF endings, and the places in it. Lines count from 0.
class YamlSource {
 public:
  /// Throws if the bytes are not text.
  YamlSource(std::string_view bytes, fs::path file);

  std::string_view text() const { return text_; }
  std::string_view from(std::size_t offset) const;

  std::size_t line_count() const { return line_starts_.size(); }
  std::size_t line_of(std::size_t offset) const;
  std::size_t start_of(std::size_t line) const { return line_starts_.at(line); }
  std::string_view line(std::size_t number) const;
  /// The first line from `number` on that is not blank, or line_count().
  std::size_t next_filled_line(std::size_t number) const;

  Location where(std::size_t offset) const;
  Error error(std::size_t offset, const std::string& message, std::string advice = {}) const;

 private:
  fs::path file_;
  std::string text_;
  std::vector<std::size_t> line_starts_;
};

std::size_t indent_of(std::string_view line);
/// Where the line's key starts, after any dashes of list items.
std::size_t key_column_of(std::string_view line);
/// The length of the quoted scalar that starts `text`, with its quotes; 0 if it is never closed.
std::size_t quoted_length(std::string_view text);

}  // namespace judge::formats
