#include "base/shell.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace judge {

std::string shell_quote(std::string_view word) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 ||
           std::string_view("_-./=:,+@%").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return std::string(word);
  return "'" + replace_all(word, "'", R"('\'')") + "'";
}

std::string shell_join(const std::vector<std::string>& words) {
  std::vector<std::string> quoted(words.size());
  std::transform(words.begin(), words.end(), quoted.begin(), shell_quote);
  return join(quoted, " ");
}

std::vector<std::string> shell_split(std::string_view command, const Location& where) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char byte = command[i];
    if (quote == 0 && std::isspace(static_cast<unsigned char>(byte)) != 0) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const bool escapes = byte == '\\' && i + 1 < command.size() &&
                         (quote == 0 || (quote == '"' && (command[i + 1] == '"' || command[i + 1] == '\\')));
    if (escapes) {
      words.back() += command[++i];
    } else if (quote != 0 && byte == quote) {
      quote = 0;
    } else if (quote == 0 && (byte == '\'' || byte == '"')) {
      quote = byte;
    } else {
      words.back() += byte;
    }
  }
  if (quote != 0) throw Error(where, "a quote is not closed in: " + clip(command, 80), "close the quote");
  return words;
}

}  // namespace judge
