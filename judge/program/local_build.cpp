#include "program/local_build.hpp"

#include <set>

#include "base/text.hpp"
#include "program/tokens.hpp"

namespace judge::program {

Language without_online_judge(Language language) {
  for (Words* words : {&language.flags, &language.compile, &language.run, &language.environment}) {
    for (std::string& word : *words) word = replace_all(word, "ONLINE_JUDGE", "LOCAL");
  }
  return language;
}

Words debug_macro_flags(const Snapshot& snapshot) {
  std::set<std::string_view> tested;
  std::set<std::string_view> defined = {"NDEBUG"};
  for (const auto& [name, file] : snapshot.files) {
    for (const Token& line : tokenize(file.bytes, Family::c)) {
      const std::vector<Token> words = directive_words(line);
      if (words.size() < 2) continue;
      if (words[0].is("define")) defined.insert(words[1].text);
      if (!words[0].text.starts_with("if") && !words[0].text.starts_with("elif")) continue;
      for (const Token& word : words) {
        if (word.kind == Token::Kind::word && !word.text.starts_with("_GLIBCXX")) tested.insert(word.text);
      }
    }
  }
  Words flags;
  for (const std::string_view macro : tested) {
    const bool fits =
        macro.find("LOCAL") != std::string_view::npos || macro.find("DEBUG") != std::string_view::npos;
    if (fits && macro != "LOCAL" && !defined.contains(macro)) flags.push_back("-D" + std::string(macro));
  }
  return flags;
}

}  // namespace judge::program
