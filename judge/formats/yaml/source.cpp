#include "formats/yaml/source.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace judge::formats {

YamlSource::YamlSource(std::string_view bytes, fs::path file)
    // Converting a marked file can leave it with two marks.
    : file_(std::move(file)), text_(decode_if_marked(decode_if_marked(bytes))) {
  if (text_.find('\r') != std::string::npos) {
    text_ = with_lf_endings(replace_all(text_, "\r\r\n", "\n"));
    std::replace(text_.begin(), text_.end(), '\r', '\n');
  }
  if (!text_.ends_with('\n')) text_ += '\n';
  for (std::size_t at = 0; at < text_.size(); at = text_.find('\n', at) + 1) line_starts_.push_back(at);

  // yaml-cpp takes byte 4 for the end of the text, and zeros or a further mark for another encoding.
  const std::size_t stray = has_byte_order_mark(text_) ? 0 : std::min(text_.find('\0'), text_.find('\4'));
  if (stray != std::string::npos) {
    throw error(stray, "this is not text: it holds a control byte", "save the file as UTF-8");
  }
}

std::string_view YamlSource::from(std::size_t offset) const {
  return text().substr(std::min(offset, text_.size()));
}

std::size_t YamlSource::line_of(std::size_t offset) const {
  const auto next = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
  return static_cast<std::size_t>(next - line_starts_.begin()) - 1;
}

std::string_view YamlSource::line(std::size_t number) const {
  if (number >= line_count()) return {};
  const std::size_t end = number + 1 < line_count() ? line_starts_[number + 1] : text_.size();
  return text().substr(line_starts_[number], end - 1 - line_starts_[number]);
}

std::size_t YamlSource::next_filled_line(std::size_t number) const {
  while (number < line_count() && trim(line(number)).empty()) ++number;
  return std::min(number, line_count());
}

Location YamlSource::where(std::size_t offset) const {
  offset = std::min(offset, text_.size() - 1);
  const std::size_t number = line_of(offset);
  return {file_, static_cast<int>(number + 1), static_cast<int>(offset - start_of(number) + 1)};
}

Error YamlSource::error(std::size_t offset, const std::string& message, std::string advice) const {
  const Location at = where(offset);
  return {at, message, std::move(advice), excerpt_with_caret(line(line_of(offset)), at.column)};
}

std::size_t indent_of(std::string_view line) { return std::min(line.find_first_not_of(' '), line.size()); }

std::size_t key_column_of(std::string_view line) {
  return std::min(line.find_first_not_of(" -"), line.size());
}

std::size_t quoted_length(std::string_view text) {
  const char quote = text.front();
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool is_escape = quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''";
    if (is_escape) {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    }
  }
  return 0;
}

}  // namespace judge::formats
