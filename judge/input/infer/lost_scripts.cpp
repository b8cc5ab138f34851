#include "input/infer/lost_scripts.hpp"

#include <fmt/format.h>

namespace judge::input::infer {
namespace {

// "105" was 10^5, and "231" in "231 - 1" was 2^31.
std::string lost_power(const std::string& digits) {
  if (digits.starts_with("10") && is_one_of(digits.substr(2), "3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18"))
    return "10^" + digits.substr(2);
  return is_one_of(digits, "230|231|232|260|263|264") ? "2^" + digits.substr(1) : "";
}

// What the words from `at` on were, if they are "ai", "ai,j", the "an-1" of a list or the "ai+1" of "ai <
// ai+1".
std::string lost_subscripts(const std::string& prose, Words words, std::size_t& at, bool in_list) {
  const std::string& text = words[at].text;
  if (text.size() != 2 || !is_letter(text[0]) || words[at].kind == Word::Kind::quoted ||
      !(text[1] == 'i' || text[1] == 'j' || is_digit(text[1]) || in_list))
    return "";
  const auto is_text = [&](std::size_t place, std::string_view wanted) {
    return place < words.size() && words[place].text == wanted;
  };
  if (text[1] == '2' && at > 1 && words[at - 1].is("<=") &&
      prose.find(text.substr(0, 1) + "1") == std::string::npos)
    return text.substr(0, 1) + "^2";
  std::string subscripts = text.substr(1);
  if (at + 2 < words.size() && !words[at + 1].follows_space && !words[at + 2].follows_space &&
      words[at + 2].text.size() == 1) {
    const bool is_shifted = words[at + 1].is("+|-") && words[at + 2].is("1") &&
                            (in_list || is_text(at - 2, text) || is_text(at + 4, text));
    const bool is_second =
        words[at + 1].is(",") && text[1] == 'i' && (in_list || words[at + 2].is("j|1|2|3"));
    if (is_shifted || is_second) subscripts += words[at + 1].text + words[at + 2].text;
    at += is_shifted || is_second ? 2 : 0;
  }
  return fmt::format("{}_{{{}}}", text[0], subscripts);
}

}  // namespace

void restore_scripts(Statement& statement, Sentence& sentence, const std::string& prose) {
  const Words old = sentence.words;
  std::vector<Word> words;
  bool in_list = false;
  for (std::size_t at = 0; at < old.size(); ++at) {
    const Word& word = old[at];
    const bool is_number = word.kind == Word::Kind::number;
    const bool may_be_power = at > 0 && (sentence.section != Section::story || old[at - 1].is("<|<=|*"));
    const std::string formula = is_number ? (may_be_power ? lost_power(word.text) : "")
                                : statement.has_arguments || old.size() > most_sentence_words
                                    ? ""
                                    : lost_subscripts(prose, old, at, in_list);
    in_list = word.is("...") || (in_list && word.kind == Word::Kind::symbol);
    if (formula.empty()) {
      words.push_back(word);
      continue;
    }
    if (is_number && sentence.section < Section::output)
      statement.restored_powers.emplace(word.text, formula);
    std::vector<Word> parts = words_of("$" + formula + "$");
    parts.front().follows_space = word.follows_space;
    for (Word& part : parts) part.formula = 0;
    words.insert(words.end(), parts.begin(), parts.end());
  }
  sentence.words = std::move(words);
}

}  // namespace judge::input::infer
