#include "problem/checking.hpp"

#include <algorithm>
#include <cctype>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace judge {

bool is_check_function(const Checking& checking) {
  if (checker_programs(checking).size() != 1) return false;
  const fs::path& path = checker_programs(checking)[0].source.path;
  const fs::path extension = path.extension();
  const bool is_python = extension == ".py";
  if (!(is_python || extension == ".cpp" || extension == ".cc" || extension == ".cxx") ||
      !fs::is_regular_file(path))
    return false;

  // Its words and parentheses, without comments.
  std::string code;
  const std::string text = read_text(path);
  for (const std::string_view line : split_lines(text)) {
    for (const char letter : line.substr(0, line.find(is_python ? "#" : "//"))) {
      const bool in_word = std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
      code += in_word                          ? std::string{letter}
              : letter == '(' || letter == ')' ? std::string{' ', letter, ' '}
                                               : " ";
    }
    code += ' ';
  }
  const std::vector<std::string_view> words = split_words(code);
  const auto after = [&](std::string_view name) {
    const std::vector<std::string_view> opening = {name, "("};
    return std::search(words.begin(), words.end(), opening.begin(), opening.end());
  };
  // A whole checker has to find its files.
  if (std::ranges::count(words, "argv") > 0 || (!is_python && after("main") != words.end())) return false;
  const auto closing = std::find(after("check"), words.end(), ")");
  return std::find(after("check"), closing, "out") != closing;
}

}  // namespace judge
