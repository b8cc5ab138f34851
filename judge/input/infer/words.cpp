#include "input/infer/words.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::input::infer {
namespace {

constexpr std::string_view long_symbols[] = {
    "...", "<=", ">=", "!=", "==", "--", ".length", ".size()", ".val"};
constexpr std::string_view never_names =
    "min|max|abs|gcd|sum|frac|mod|len|in|or|and|if|for|th|sqrt|ceil|floor|true|false";

class WordReader {
 public:
  explicit WordReader(std::string_view text) : text_(text) {}

  std::vector<Word> read() {
    while (at_ < text_.size()) {
      const char byte = text_[at_];
      if (byte == ' ' || byte == '\n' || joins_words()) {
        follows_space_ = true;
        ++at_;
      } else if (byte == '$') {
        in_formula_ = !in_formula_;
        formulas_ += in_formula_ ? 1 : 0;
        ++at_;
      } else if (is_digit(byte)) {
        read_number();
      } else if (is_letter(byte)) {
        read_word();
      } else if (!read_quoted()) {
        read_symbol();
      }
    }
    for (std::size_t index = 0; index < words_.size(); ++index) {
      if (is_article(index)) words_[index].kind = Word::Kind::english;
    }
    return std::move(words_);
  }

 private:
  char peek(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }
  bool follows(std::string_view symbols) const { return !words_.empty() && words_.back().is(symbols); }

  // The hyphen of "non-negative" and "0-indexed", but not of "n-m".
  bool joins_words() const {
    return text_[at_] == '-' && !in_formula_ && !follows_space_ && !words_.empty() &&
           words_.back().kind != Word::Kind::symbol && is_letter(peek(at_ + 1)) &&
           (is_letter(peek(at_ + 2)) || words_.back().kind == Word::Kind::english);
  }

  void add(Word::Kind kind, std::string text, std::size_t end) {
    std::string lower = kind == Word::Kind::quoted ? "" : to_lower(text);
    words_.push_back(
        {kind, std::move(text), std::move(lower), in_formula_ ? formulas_ : 0, follows_space_, at_});
    follows_space_ = false;
    at_ = end;
  }

  std::size_t end_of_digits(std::size_t at) const {
    while (is_digit(peek(at))) ++at;
    return at;
  }

  void read_number() {
    std::size_t end = end_of_digits(at_);
    std::string digits(text_.substr(at_, end - at_));
    // 200 000 and 1,000 are one number, and [1,100] is two.
    while (!follows("_|^") && (peek(end) == ' ' || peek(end) == ',') && end_of_digits(end + 1) == end + 4 &&
           (peek(end + 1) == '0' || follows("<|<="))) {
      digits += text_.substr(end + 1, 3);
      end += 4;
    }
    const std::size_t whole_end = end;
    if (peek(end) == '.' && is_digit(peek(end + 1))) end = end_of_digits(end + 1);
    const std::size_t exponent = end + (peek(end + 1) == '-' ? 2 : 1);
    if (peek(end) == 'e' && is_digit(peek(exponent))) end = end_of_digits(exponent);
    add(Word::Kind::number, digits.append(text_.substr(whole_end, end - whole_end)), end);
  }

  void read_word() {
    std::size_t end = at_ + 1;
    const auto continues = [&] {
      return is_letter(peek(end)) || is_digit(peek(end)) ||
             (peek(end) == '\'' && !in_formula_ && is_letter(peek(end + 1)));
    };
    while (!follows("_") && continues()) ++end;
    const std::string word(text_.substr(at_, end - at_));
    if (is_one_of(word, "th|st|nd|rd") && read_ordinal(end)) return;
    const bool is_short = std::all_of(word.begin() + 1, word.end(), is_digit);
    const bool is_name = (in_formula_ || is_short || peek(end) == '_' || peek(end) == '[') &&
                         (!is_one_of(word, never_names) || (peek(end) == '_' && word != "sum"));
    add(is_name ? Word::Kind::name : Word::Kind::english, word, end);
  }

  // i-th and i^{th} are the one word "ith", and 2-nd is "second".
  bool read_ordinal(std::size_t end) {
    if (follows("{") && peek(end) == '}') {
      words_.pop_back();
      ++end;
    }
    if (follows("^|-")) words_.pop_back();
    if (words_.empty()) return false;
    const char* ordinal = follows("1") ? "first" : follows("2") ? "second" : follows("3") ? "third" : "ith";
    if (words_.back().kind != Word::Kind::symbol) {
      at_ = words_.back().offset;
      words_.pop_back();
    }
    follows_space_ = true;
    add(Word::Kind::english, ordinal, end);
    return true;
  }

  bool read_quoted() {
    const char quote = text_[at_];
    if (quote != '`' && quote != '"' && (quote != '\'' || (!follows_space_ && !follows("(|[|{|,|-|="))))
      return false;
    const std::size_t length = text_.substr(at_, 100).find(quote, 2);
    if (length == std::string_view::npos) return false;
    std::string_view inner = text_.substr(at_ + 1, length - 1);
    while (inner.size() > 2 && inner.front() == inner.back() && is_one_of(inner.substr(0, 1), "`|\"|'"))
      inner = inner.substr(1, inner.size() - 2);
    add(Word::Kind::quoted, inner.size() > 1 ? replace_all(inner, "$", "") : std::string(inner),
        at_ + length + 1);
    return true;
  }

  void read_symbol() {
    const std::string_view rest = text_.substr(at_);
    const auto* known = std::find_if(std::begin(long_symbols), std::end(long_symbols),
                                     [&](std::string_view symbol) { return rest.starts_with(symbol); });
    std::string symbol(known != std::end(long_symbols)
                           ? *known
                           : rest.substr(0, std::max<std::size_t>(1, utf8_length(rest))));
    std::size_t end = at_ + symbol.size();
    while (symbol == "..." && peek(end) == '.') ++end;
    if (symbol == "==") symbol = "=";
    if (symbol == ".size()") symbol = ".length";
    if (symbol == "-" && !in_formula_ && rest.starts_with("- the")) symbol = "--";
    add(Word::Kind::symbol, symbol, end);
  }

  bool is_article(std::size_t index) const {
    if (words_[index].formula != 0 || !words_[index].is("a") || index + 1 == words_.size()) return false;
    const Word& next = words_[index + 1];
    if (index > 0 && words_[index - 1].kind == Word::Kind::symbol && !words_[index - 1].is(",|(|.|--|:|;"))
      return false;
    return next.kind == Word::Kind::number || (next.formula != 0 && next.follows_space) ||
           (next.kind == Word::Kind::english &&
            !next.is("and|or|is|are|consists|contains|has|of|to|over|in|does"));
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::vector<Word> words_;
  int formulas_ = 0;
  bool in_formula_ = false;
  bool follows_space_ = true;
};

}  // namespace

bool is_one_of(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  if (word == words) return true;
  for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == '|') && (end == words.size() || words[end] == '|') && word != "|")
      return true;
  }
  return false;
}

std::vector<Word> words_of(std::string_view text) { return WordReader(text).read(); }

bool has_any(Words words, std::string_view wanted) {
  return std::any_of(words.begin(), words.end(), [&](const Word& word) { return word.is(wanted); });
}

}  // namespace judge::input::infer
