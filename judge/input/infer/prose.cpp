#include <algorithm>

#include "input/infer/formula.hpp"
#include "input/infer/layout.hpp"

namespace judge::input::infer {
namespace {

constexpr std::string_view number_nouns =
    "integer|integers|number|numbers|value|values|elements|reals|indices|coordinates|pair";
constexpr std::string_view list_nouns = "integers|numbers|elements|values|sequence|array|permutation";
constexpr std::string_view character_nouns = "characters|letters|symbols|digits|bits|chars";
constexpr std::string_view text_nouns = "string|strings|word|words|character|letter|names";
constexpr std::string_view adjectives =
    "space|separated|spaced|positive|non|negative|nonnegative|distinct|different|pairwise|unique|real|"
    "natural|"
    "lowercase|uppercase|lower|upper|case|small|capital|latin|english|binary|empty|more|next|following|"
    "subsequent|"
    "other|single|even|odd|decimal|additional|further|floating|point";
constexpr std::string_view declaring_words =
    "line|lines|contain|contains|containing|given|consists|consist|follow|follows|followed|described|"
    "determined|represented|specified|input";
constexpr std::string_view explaining_words =
    "--|where|denoting|representing|meaning|describing|which|indicating|denotes|means|showing|that|if";

/// "n integers", "two strings", "m lines".
struct Quantity {
  Term count;
  std::string_view noun;
  std::size_t at = 0;
};

struct Mention {
  Term term;  ///< A name, or a run of them.
  std::size_t at = 0;
  bool is_explanation = false;
  bool follows_noun = false;

  const Term& name() const { return term.is("run") ? term.parts.front() : term; }
};

/// What a part of a sentence holds that is about one line.
struct Clause {
  Words words;
  std::optional<Term> lines;
  std::vector<Quantity> quantities;
  std::vector<Mention> mentions;
  std::vector<Term> bounded;  ///< Names in its formulas.
  std::string length_name;
};

void add_names_of(const Term& term, std::vector<Term>& names) {
  if (term.is_name()) return names.push_back(term);
  for (const Term& part : term.parts) {
    add_names_of(part, names);
    if (term.is("run")) break;
  }
}

// Returns the position after the count, or `at` if there is none.
std::size_t read_quantity(Clause& clause, std::size_t at) {
  const Words words = clause.words;
  const auto count = parse_count(words, at);
  if (!count) return at;
  if (at > 0 && words[at - 1].is("than|most|least|to|exceed"))
    return count->terms.front().is_name() ? at : count->end;
  std::size_t noun = count->end;
  while (noun < words.size() && words[noun].is(adjectives)) ++noun;
  if (noun + 1 < words.size() && words[noun].is("integer") && words[noun + 1].is("numbers")) ++noun;
  if (noun == words.size()) return at;
  const Word& word = words[noun];
  const bool is_followed =
      word.lower.ends_with('s') &&
      has_any(words.subspan(noun).first(std::min<std::size_t>(3, words.size() - noun)), "follow|follows");
  if (word.is("lines|rows|line") || (is_followed && !word.is(number_nouns))) {
    if (!clause.lines && value_of(count->terms.front()) != 1) clause.lines = count->terms.front();
  } else if (word.is(number_nouns) || word.is(character_nouns) || word.is(text_nouns)) {
    clause.quantities.push_back({count->terms.front(), word.lower, at});
  } else {
    return at;
  }
  return count->end;
}

Clause clause_of(Words words) {
  Clause clause{words};
  bool is_explanation = false;
  std::size_t bracket_end = 0;
  for (std::size_t at = 0; at < words.size();) {
    const Word& word = words[at];
    if (const auto formula = parse_formula(words, at)) {
      for (const Term& term : formula->terms) add_names_of(term, clause.bounded);
      at = formula->end;
      continue;
    }
    const auto list = word.is_name() || word.is("(") ? parse_list(words, at) : std::nullopt;
    if (word.is("(") && !list) bracket_end = std::max(bracket_end, end_of_brackets(words, at));
    const bool is_apposition =
        word.is(",|:") && !clause.mentions.empty() && at + 1 < words.size() &&
        (words[at + 1].is("the") || (word.is(":") && words[at + 1].kind == Word::Kind::english));
    is_explanation |= (word.is(explaining_words) || is_apposition) &&
                      !(clause.mentions.empty() && clause.quantities.empty());
    const bool may_count = at >= bracket_end && (!is_explanation || words[at - 1].is("by|then"));
    if (const std::size_t counted = may_count ? read_quantity(clause, at) : at; counted > at) {
      is_explanation = false;
      at = counted;
    } else if (list && at >= bracket_end) {
      const bool follows_noun =
          at > 0 && (words[at - 1].is(number_nouns) || words[at - 1].is(text_nouns) || words[at - 1].is(":"));
      std::size_t end = list->end;
      std::vector<Term> terms = list->terms.front().is("tuple") ? list->terms.front().parts : list->terms;
      // "k and k integers" ends with a count.
      if (terms.size() > 1 && end < words.size() &&
          (words[end].is(number_nouns) || words[end].is(adjectives))) {
        terms.pop_back();
        while (end > at + 1 && !words[end - 1].is(",|and")) --end;
      }
      for (const Term& term : terms) {
        if (at > 0 && words[at - 1].is("length|size") && term.is_name() &&
            (clause.quantities.empty() || !is_one_of(clause.quantities.back().noun, number_nouns)))
          clause.length_name = term.text;
        if (term.is_name() || term.is("run"))
          clause.mentions.push_back({term, at, is_explanation, follows_noun});
      }
      at = end;
    } else {
      const std::vector<Word> inner =
          word.kind == Word::Kind::quoted && word.text.size() > 2 ? words_of(word.text) : std::vector<Word>();
      for (auto name = parse_reference(inner, 0); name; name = parse_reference(inner, name->end))
        clause.mentions.push_back({name->terms.front(), at, is_explanation, true});
      ++at;
    }
  }
  return clause;
}

class ProseReader {
 public:
  explicit ProseReader(const Statement& statement) : statement_(statement) {}

  Shape read() {
    for (sentence_ = 0; sentence_ < std::ssize(statement_.sentences); ++sentence_) {
      const Sentence& sentence = statement_.sentences[sentence_];
      if (sentence.section != Section::input || sentence.words.size() > most_sentence_words) continue;
      const Words words = sentence.words;
      std::size_t start = 0;
      for (std::size_t at = 1; at <= words.size(); ++at) {
        if (at < words.size() && !starts_clause(words, at)) continue;
        if (shape_.variables.size() < most_variables)
          read_clause(clause_of(words.subspan(start, at - start)));
        start = at;
      }
      if (!has_tests_ && shape_.variables.size() == 1 && mentions_tests(words)) open_tests();
    }
    finish_block();
    if (has_tests_) shape_.close();
    // Bounds on n, where a string is all there is.
    if (shape_.variables.size() == 1 && shape_.variables[0].is_text && shape_.variables[0].base.empty() &&
        shape_.variables[0].length_name.empty())
      shape_.variables[0].length_name = "n";
    return std::move(shape_);
  }

 private:
  // "..., and the second line contains"
  static bool starts_clause(Words words, std::size_t at) {
    if (!words[at - 1].is(",|;|and|while") || at + 2 >= words.size() || at < 5) return false;
    const std::size_t ordinal = words[at].is("the") ? at + 1 : at;
    return words[ordinal].is("second|third|fourth|next|last") ||
           (words[at].is("followed|then") &&
            has_any(words.subspan(at), words[at].is("then") ? "lines" : "line|lines"));
  }

  static bool mentions_tests(Words words) {
    return has_any(words, "test|tests|testcase|testcases|cases|datasets") ||
           (has_any(words, "sets") && has_any(words, "data"));
  }

  void open_tests() {
    finish_block();
    shape_.open(variable_term(0));
    shape_.steps.back().is_tests = true;
    has_tests_ = true;
  }

  // Lines that were announced and never described hold one value each.
  void finish_block() {
    if (announced_ && !value_of(*announced_)) {
      shape_.open(announced_);
      shape_.add_line();
      shape_.add({.sentence = announcing_sentence_});
      in_block_ = true;
    }
    if (in_block_) shape_.close();
    in_block_ = false;
    announced_.reset();
  }

  void read_clause(const Clause& clause) {
    const Words words = clause.words;
    const bool has_line = has_any(words, "line|lines");
    const bool has_values = !clause.quantities.empty() || (announced_ && has_any(words, number_nouns));
    if (!has_any(words, declaring_words) &&
        !(has_values && (announced_ || has_any(words, "then|next|finally|after"))))
      return;
    if (!has_line && has_any(words, "guaranteed|guarantees|note|please|assume")) return;
    const auto lines = clause.lines ? shape_.count_from(*clause.lines) : std::nullopt;
    const bool is_first = has_any(words, "first");
    // "The first line of each query" makes sub-tests of queries.
    if (!has_tests_ && shape_.variables.size() == 1 && is_first &&
        has_any(words, "query|scenario|game|instance")) {
      announced_.reset();
      open_tests();
    }
    const bool counts_tests = has_tests_ && lines && last_variable(*lines) == 0;
    if (lines && !counts_tests && lines != announced_) {
      finish_block();
      announced_ = lines;
      announcing_sentence_ = sentence_;
    }
    const std::vector<Mention> mentions = new_mentions(clause);
    const bool has_list = has_any(words, "second|third|next") && has_any(words, list_nouns);
    const bool has_noun = !clause.quantities.empty() || has_any(words, text_nouns) ||
                          (has_list && has_line && !lines && !in_block_ && !announced_);
    const bool describes_line =
        (has_line || announced_ || shape_.variables.empty()) &&
        has_any(words, "contain|contains|containing|has|have|consists|given|is|are|with|of") &&
        (has_line || !has_any(words, "if|denotes|means"));
    if (mentions.empty() ? !(has_noun && describes_line && is_new_line(clause))
                         : !(has_line || has_noun || announced_))
      return;

    const bool moves_on =
        announced_ || has_any(words, "first|second|third|fourth|next|last|following|then|finally");
    if (!moves_on && !mentions.empty() && drop_nameless_line()) return add_variables(clause, mentions, false);
    if (announced_ && value_of(*announced_) && is_first && announcing_sentence_ != sentence_)
      announced_.reset();
    const bool is_one_a_line = announced_ && value_of(*announced_) == static_cast<Number>(mentions.size()) &&
                               !has_any(words, "each");
    const bool continues = in_block_ && !lines &&
                           ((is_in_rows_ && has_any(words, "second|third|next|last")) ||
                            (!has_line && has_any(words, "then|after|followed")));
    if (announced_ && !is_one_a_line) {
      shape_.open(announced_);
      in_block_ = true;
      is_in_rows_ = is_first && !lines && !has_any(words, "ith");
    } else if (!continues) {
      announced_.reset();
      finish_block();
    }
    announced_.reset();
    add_variables(clause, mentions, is_one_a_line);
  }

  // "The next q lines have two integers each. The i-th has x_i and y_i."
  bool drop_nameless_line() {
    if (shape_.steps.empty() || shape_.steps.back().variables.empty() ||
        !shape_.variables.back().base.empty())
      return false;
    shape_.variables.resize(shape_.steps.back().variables.front());
    shape_.steps.pop_back();
    return true;
  }

  // "Each line has n characters" declares something, and "each character of the line is..." does not.
  bool is_new_line(const Clause& clause) const {
    return announced_ || shape_.variables.empty() ||
           has_any(clause.words, "first|second|third|fourth|next|last|only|following|single|then");
  }

  bool is_declared(const Term& name) const {
    const std::vector<int> found = shape_.named(name);
    return std::any_of(found.begin(), found.end(), [&](int id) {
      const Variable& old = shape_.variables[id];
      const bool is_other_list = old.subscripts.empty() && !name.parts.empty() && !old.is_text;
      return (old.base == name.text && !is_other_list) ||
             (name.parts.empty() && old.subscripts.size() == 1 && old.base + old.subscripts[0] == name.text);
    });
  }

  std::vector<Mention> new_mentions(const Clause& clause) const {
    std::size_t expected = 0;
    for (const Quantity& quantity : clause.quantities)
      expected += static_cast<std::size_t>(std::clamp<Number>(value_of(quantity.count).value_or(1), 0, 99));
    std::vector<Mention> found;
    const auto add = [&](const Mention& mention) {
      const Term& name = mention.name();
      if ((is_one_of(name.text, "i|j") && name.parts.empty() &&
           (!mention.follows_noun || (expected > 0 && found.size() >= expected))) ||
          name.text == clause.length_name)
        return;
      const bool may_repeat = mention.follows_noun && !mention.is_explanation &&
                              (announced_ || has_any(clause.words, "next|second|third|last"));
      if (is_declared(name) && !may_repeat) return;
      if (shape_.with_products(name) != name) return;
      const auto same = std::find_if(found.begin(), found.end(), [&](const Mention& other) {
        const Term& known = other.name();
        return known.text == name.text &&
               (known == name || other.term.is("run") || mention.term.is("run") || known.parts.empty() ||
                name.parts.empty() || mention.is_explanation);
      });
      if (same == found.end())
        found.push_back(mention);
      else if (mention.term.is("run") && !same->term.is("run"))
        same->term = mention.term;
    };
    for (const Mention& mention : clause.mentions) {
      const bool is_bounded = std::any_of(clause.bounded.begin(), clause.bounded.end(),
                                          [&](const Term& name) { return name.text == mention.name().text; });
      const bool is_wanted = found.size() < expected ||
                             (expected == 0 && (is_bounded || found.empty()) && clause.lines == std::nullopt);
      if (!mention.is_explanation || is_wanted) add(mention);
    }
    for (const Term& name : clause.bounded) {
      if (found.size() < std::max<std::size_t>(expected, clause.lines ? 0 : 1))
        add({name, clause.words.size(), true});
    }
    return found;
  }

  // The name that a later formula has for values that were given none.
  Term later_name(bool is_row) const {
    for (int index = sentence_; index < std::ssize(statement_.sentences); ++index) {
      const Sentence& sentence = statement_.sentences[index];
      if (sentence.words.size() > most_sentence_words ||
          (index > sentence_ + 1 && (is_row || sentence.section != Section::constraints)))
        continue;
      if (index == sentence_ + 1 && has_any(sentence.words, "next|second|third|last|then")) continue;
      for (const Term& name : clause_of(sentence.words).bounded) {
        if (!name.parts.empty() && !is_declared(name)) return name;
      }
      if (index > sentence_ + 60) break;
    }
    return name_term("");
  }

  void add_variables(const Clause& clause, std::vector<Mention> mentions, bool is_one_a_line) {
    const auto counts_list = [&](const Quantity& quantity) {
      return value_of(quantity.count).value_or(1e9) >
                 static_cast<Number>(std::max<std::size_t>(mentions.size(), 4)) ||
             (is_one_of(quantity.noun, character_nouns) && mentions.size() < 2) ||
             (value_of(quantity.count) > 1 && mentions.size() == 1 && !mentions.front().name().parts.empty());
    };
    const bool is_text =
        has_any(clause.words.first(mentions.empty() ? clause.words.size()
                                                    : std::min(mentions.front().at, clause.words.size())),
                text_nouns);
    const Quantity* last = clause.quantities.empty() ? nullptr : &clause.quantities.back();
    if (mentions.empty() && last != nullptr && !counts_list(*last)) {
      mentions.resize(static_cast<std::size_t>(std::max<Number>(1, *value_of(last->count))),
                      {name_term(""), clause.words.size()});
    } else if (mentions.empty() ||
               (last != nullptr && last->at > mentions.back().at && counts_list(*last) && !is_text)) {
      mentions.push_back({is_text ? name_term("") : later_name(has_any(clause.words, character_nouns)),
                          clause.words.size()});
    }
    for (const Mention& mention : mentions) {
      if (is_one_a_line || &mention == &mentions.front()) shape_.add_line();
      const Quantity* quantity = nullptr;
      for (const Quantity& one : clause.quantities) {
        if (one.at < mention.at || (is_text && is_one_of(one.noun, character_nouns))) quantity = &one;
      }
      add_variable(clause, mention, quantity != nullptr && counts_list(*quantity) ? quantity : nullptr);
    }
  }

  void add_variable(const Clause& clause, const Mention& mention, const Quantity* quantity) {
    const auto array = mention.term.is("run")
                           ? array_from(mention.term.parts[1], mention.term.parts[2], shape_)
                           : std::nullopt;
    Variable variable = array.value_or(variable_for(mention.name(), shape_));
    variable.sentence = sentence_;
    const std::string_view noun = last_noun_before(clause.words, mention.at);
    const bool is_characters = quantity != nullptr && is_one_of(quantity->noun, character_nouns);
    variable.is_text = is_one_of(noun, text_nouns) || is_characters;
    if (!array && quantity != nullptr) variable.count = shape_.count_from(quantity->count);
    if (is_characters && !variable.count && quantity->count.is_name())
      variable.length_name = quantity->count.text;
    if (variable.is_text && !clause.length_name.empty() && !is_declared(name_term(clause.length_name)))
      variable.length_name = clause.length_name;
    variable.is_joined = variable.count && (is_characters || noun == "string");
    // The samples will tell how long this list is.
    if (clause.quantities.empty() && !in_block_ && !variable.is_text && variable.subscripts.empty() &&
        clause.mentions.size() < 2 &&
        has_any(clause.words.first(std::min(mention.at, clause.words.size())), list_nouns))
      variable.subscripts = {""};
    // "The next n lines contain a_1, ..., a_n"
    const int block = shape_.rows_of(static_cast<int>(shape_.steps.size()) - 1);
    if (block != none && array && quantity == nullptr && variable.count == shape_.steps[block].count)
      variable.count.reset();
    shape_.add(std::move(variable));
  }

  static std::string_view last_noun_before(Words words, std::size_t at) {
    // With no name, the first noun says what there is.
    const auto is_noun = [](const Word& word) { return word.is(number_nouns) || word.is(text_nouns); };
    if (at == words.size()) {
      const auto first = std::find_if(words.begin(), words.end(), is_noun);
      return first == words.end() ? std::string_view() : first->lower;
    }
    while (at-- > 0 && !words[at].is("of|--")) {
      if (is_noun(words[at])) return words[at].lower;
    }
    return {};
  }

  const Statement& statement_;
  Shape shape_;
  int sentence_ = 0;
  std::optional<Term> announced_;  ///< The count of "Then m lines follow".
  int announcing_sentence_ = none;
  bool in_block_ = false;
  bool is_in_rows_ = false;  ///< The block's first line was called that, so more are to come.
  bool has_tests_ = false;
};

}  // namespace

Shape shape_of_prose(const Statement& statement) { return ProseReader(statement).read(); }

}  // namespace judge::input::infer
