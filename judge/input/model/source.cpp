#include "input/model/source.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::input {

std::string Source::quote(Span span) const { return printable(replace_all(clip(at(span), 60), "\n", " ")); }

Location Source::locate(Span span) const {
  const std::string_view before = std::string_view(text).substr(0, span.begin);
  const auto lines_before = static_cast<int>(std::count(before.begin(), before.end(), '\n'));
  const auto columns_before = static_cast<int>(before.size() - start_of_line(text, span.begin));
  return {start.file, std::max(start.line, 1) + lines_before, std::max(start.column, 1) + columns_before};
}

Error Source::error(Span span, const std::string& message, std::string hint) const {
  const std::size_t begin = start_of_line(text, span.begin);
  const std::string_view line = std::string_view(text).substr(begin, text.find('\n', begin) - begin);
  return {locate(span), message, std::move(hint),
          excerpt_with_caret(line, static_cast<int>(span.begin - begin) + 1)};
}

}  // namespace judge::input
