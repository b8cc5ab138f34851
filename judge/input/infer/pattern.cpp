#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "input/infer/formula.hpp"
#include "input/infer/phrases.hpp"

namespace judge::input::infer {
namespace {

constexpr std::size_t most_skipped_words = 12;

using Parse = std::optional<Parsed> (*)(Words, std::size_t);

struct Element {
  std::vector<std::vector<std::string>> options;  ///< Each is some words.
  Parse capture = nullptr;
  std::size_t skips = 0;  ///< For ~ and ...
  bool takes_any = false;
  bool is_optional = false;
  bool repeats = false;
};

Element element_of(std::string_view text) {
  if (text == "~") return {.skips = most_skipped_words};
  if (text == "...") return {.skips = std::string_view::npos};
  Element element{.is_optional = text.ends_with('?') || text.ends_with('*'), .repeats = text.ends_with('*')};
  if (element.is_optional) text.remove_suffix(1);
  const std::map<std::string_view, Parse> captures = {
      {"{term}", parse_term},      {"{count}", parse_count}, {"{name}", parse_reference},
      {"{names}", parse_list},     {"{range}", parse_range}, {"{choices}", parse_choices},
      {"{formula}", parse_formula}};
  if (const auto found = captures.find(text); found != captures.end()) {
    element.capture = found->second;
    return element;
  }
  element.takes_any = text == "<word>";
  std::string options(text);
  for (const WordGroup& group : word_groups()) options = replace_all(options, group.name, group.words);
  options = replace_all(options, "|", " ");
  for (const std::string_view option : split_words(options)) {
    const std::string spaced = replace_all(option, "_", " ");
    const std::vector<std::string_view> words = split_words(spaced);
    element.options.emplace_back(words.begin(), words.end());
  }
  return element;
}

const std::vector<std::vector<Element>>& patterns() {
  static const auto all = [] {
    std::vector<std::vector<Element>> list;
    for (const Phrase& phrase : phrases()) {
      list.emplace_back();
      for (const std::string_view part : split_words(phrase.pattern)) list.back().push_back(element_of(part));
    }
    return list;
  }();
  return all;
}

class PatternMatcher {
 public:
  explicit PatternMatcher(Words words) : words_(words) {}

  /// Returns the end of the match, or 0.
  std::size_t match(std::span<const Element> pattern, std::size_t at) {
    if (pattern.empty()) return at;
    const Element& element = pattern.front();
    const auto rest = pattern.subspan(1);
    if (element.skips > 0) return skip(element.skips, rest, at);
    if (element.capture != nullptr) {
      if (const std::size_t end = capture(element.capture, rest, at)) return end;
    }
    std::size_t longest =
        element.takes_any && at < words_.size() && words_[at].kind == Word::Kind::english ? 1 : 0;
    for (const auto& option : element.options) {
      if (option.size() > longest && starts_with(option, at)) longest = option.size();
    }
    if (const std::size_t end = longest > 0 ? match(element.repeats ? pattern : rest, at + longest) : 0)
      return end;
    return element.is_optional ? match(rest, at) : 0;
  }

  std::vector<std::vector<Term>> captures;

 private:
  bool starts_with(const std::vector<std::string>& option, std::size_t at) const {
    if (at + option.size() > words_.size()) return false;
    for (const std::string& wanted : option) {
      const Word& word = words_[at++];
      if (word.lower != wanted || (word.is_name() && wanted == "a")) return false;
    }
    return true;
  }

  std::size_t skip(std::size_t most, std::span<const Element> rest, std::size_t at) {
    if (most == std::string_view::npos) {
      while (at < words_.size() && !words_[at].is(")|;|but|guaranteed")) at = end_of_brackets(words_, at);
      return at;
    }
    for (std::size_t end = at; end <= std::min(at + most, words_.size()); ++end) {
      if (const std::size_t found = match(rest, end)) return found;
      // What is skipped must say nothing more.
      if (end < words_.size() && words_[end].is(",|;|(|)|not|no|exactly|only|if|least|most")) break;
    }
    return 0;
  }

  std::size_t capture(Parse parse, std::span<const Element> rest, std::size_t at) {
    const auto parsed = at < words_.size() ? parse(words_, at) : std::nullopt;
    if (!parsed) return 0;
    const auto has_name = [](const Term& term) {
      return any_part(term, [](const Term& part) { return part.is_name(); });
    };
    if (parse == parse_list && !std::all_of(parsed->terms.begin(), parsed->terms.end(), has_name)) return 0;
    const std::size_t before = captures.size();
    if (parse == parse_range)
      captures.insert(captures.end(), {{parsed->terms[0]}, {parsed->terms[1]}});
    else
      captures.push_back(parsed->terms);
    const std::size_t end = match(rest, parsed->end);
    if (end == 0) captures.resize(before);
    return end;
  }

  Words words_;
};

}  // namespace

std::optional<PhraseMatch> match_phrase(Words words, std::size_t at) {
  std::optional<PhraseMatch> best;
  for (std::size_t index = 0; index < patterns().size(); ++index) {
    PatternMatcher matcher(words);
    const std::size_t end = matcher.match(patterns()[index], at);
    if (end > (best ? best->end : at)) best = {&phrases()[index], end, std::move(matcher.captures)};
  }
  return best;
}

}  // namespace judge::input::infer
