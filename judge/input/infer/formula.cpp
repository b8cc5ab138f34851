#include "input/infer/formula.hpp"

#include <algorithm>

namespace judge::input::infer {
namespace {

constexpr int deepest_formula = 12;

using Terms = std::vector<Term>;

bool is_ellipsis(const Term& term) { return term.is("..."); }

// a_i, given a_1 and a_n.
std::optional<Term> general_member(const Term& first, const Term& last) {
  if (first == last) return first;
  if (first.kind != last.kind || first.text != last.text || first.parts.size() != last.parts.size())
    return std::nullopt;
  Term member = first;
  for (std::size_t index = 0; index < first.parts.size(); ++index) {
    if (first.parts[index] == last.parts[index]) continue;
    const auto part = first.is_name() ? name_term(index == 0 ? "i" : "j")
                                      : general_member(first.parts[index], last.parts[index]);
    if (!part) return std::nullopt;
    member.parts[index] = *part;
  }
  return member;
}

// Makes one term of each a_1, a_2, ..., a_n, and of 1, 2, ..., n.
std::optional<Terms> with_runs_joined(const Terms& terms) {
  Terms joined;
  for (std::size_t index = 0; index < terms.size(); ++index) {
    if (!is_ellipsis(terms[index])) {
      joined.push_back(terms[index]);
      continue;
    }
    if (joined.empty() || ++index == terms.size()) return std::nullopt;
    const bool is_counting = value_of(joined.back()).has_value();
    const auto is_general = [](const Term& term) {
      return term.parts.size() == 1 && term.parts[0].text == "i";
    };
    while (index + 1 < terms.size() && (is_counting || general_member(terms[index], terms[index + 1])) &&
           !is_general(terms[index + 1]))
      ++index;
    while (joined.size() > 1 && (is_counting || general_member(joined.back(), joined[joined.size() - 2])))
      joined.pop_back();
    const auto member = general_member(joined.back(), terms[index]);
    if (!is_counting && !member) return std::nullopt;
    joined.back() = is_counting ? call("range", {joined.back(), terms[index]})
                                : call("run", {*member, joined.back(), terms[index]});
  }
  return joined;
}

class FormulaParser {
 public:
  FormulaParser(Words words, std::size_t start) : words_(words), at_(start) {}

  std::optional<Parsed> result(std::optional<Terms> terms) const {
    return terms ? std::optional(Parsed{std::move(*terms), at_}) : std::nullopt;
  }
  std::optional<Parsed> result(std::optional<Term> one) const {
    return one ? std::optional(Parsed{{std::move(*one)}, at_}) : std::nullopt;
  }

  std::optional<Term> reference() {
    const bool is_braced = peek().is("{") && peek(1).is_name() && peek(2).is("}") && peek(3).is("_");
    if (!is_braced && !peek().is_name()) return std::nullopt;
    Term name = name_term(peek(is_braced ? 1 : 0).text);
    at_ += is_braced ? 3 : 1;
    if (!peek().follows_space && peek().formula != 0 && skip("'")) name.text += "p";
    while (attempt([&] { return subscripts(name); })) {
    }
    if (skip(".val")) name.text += ".val";
    return skip(".length") ? call("len", {name}) : name;
  }

  std::optional<Term> term() {
    if (++depth_ > deepest_formula) return std::nullopt;
    auto sum = product();
    while (sum && peek().is("+|-") && attempt([&] { return add_summand(*sum); })) {
    }
    --depth_;
    return sum;
  }

  std::optional<Terms> list(std::string_view separators) {
    Terms terms;
    const auto item = [&] {
      auto next = skip("...") ? call("...", {}) : term();
      if (next) terms.push_back(std::move(*next));
      return next.has_value();
    };
    const auto next_item = [&] {
      const bool is_separated = skip(separators);
      if (is_separated) skip(separators);
      return (is_separated || peek().is("...") || is_ellipsis(terms.back())) && item();
    };
    if (!item()) return std::nullopt;
    while (attempt(next_item)) {
    }
    return with_runs_joined(terms);
  }

  std::optional<Terms> formula() {
    auto terms = chain();
    const auto alternative = [&] {
      skip(",");
      const auto other = skip("or") ? chain() : std::nullopt;
      const auto all = [](const Terms& parts) {
        return parts.size() == 1 ? parts.front() : call("&&", parts);
      };
      if (other) terms = Terms{call("||", {all(*terms), all(*other)})};
      return other.has_value();
    };
    while (terms && attempt(alternative)) {
    }
    return terms;
  }

  std::optional<Terms> range() {
    if (skip("[")) {
      auto ends = list(",");
      if (ends && ends->size() == 1 && ends->front().is("range") && skip("]")) return ends->front().parts;
      if (!ends || ends->size() != 2 || !peek().is("]|)")) return std::nullopt;
      if (words_[at_++].is(")")) ends->back() = plus(ends->back(), -1);
      return ends;
    }
    const std::size_t start = at_;
    if (const auto run = list(","); run && run->size() == 1 && run->front().is("range"))
      return run->front().parts;
    at_ = start;
    const bool is_between = skip("between");
    skip("from");
    const auto low = term();
    const auto high = low && skip(is_between ? "and|to" : "to|through") ? term() : std::nullopt;
    if (!high || low->kind == Term::Kind::text) return std::nullopt;
    return Terms{*low, *high};
  }

  std::optional<Terms> choices() {
    const bool is_between = skip("between");
    const bool is_set = skip("{") || (peek(1).kind == Word::Kind::quoted && skip("["));
    Terms options;
    const auto next = [&] {
      const bool has_comma = skip(",");
      return (skip("or|and") || has_comma) && choice(options);
    };
    if (!choice(options)) return std::nullopt;
    const bool is_quoted = words_[at_ - 1].kind == Word::Kind::quoted;
    while (attempt(next)) {
    }
    if ((is_set && !skip("}|]")) || peek().is_comparison()) return std::nullopt;
    if (is_between && options.size() == 2) options = {call("span", options)};
    const auto is_long = [](const Term& end) { return end.text.size() != 1 || end.kind == Term::Kind::call; };
    if (is_between && (options.size() > 1 || !options[0].is("span") ||
                       std::any_of(options[0].parts.begin(), options[0].parts.end(), is_long)))
      return std::nullopt;
    if (options.size() == 1 && !is_quoted && !options.front().is("span") && !words_[at_ - 1].is(")"))
      return std::nullopt;
    return options;
  }

 private:
  const Word& peek(std::size_t ahead = 0) const {
    static const Word end{.follows_space = true};
    return at_ + ahead < words_.size() ? words_[at_ + ahead] : end;
  }

  bool skip(std::string_view wanted) {
    if (!peek().is(wanted)) return false;
    ++at_;
    return true;
  }

  template <typename Read>
  bool attempt(const Read& read) {
    const std::size_t start = at_;
    const int depth = depth_;
    if (read()) return true;
    at_ = start;
    depth_ = depth;
    return false;
  }

  bool subscripts(Term& name) {
    std::optional<Terms> found;
    if (!peek().follows_space && skip("[")) {
      found = list(",");
      if (!skip("]")) return false;
    } else if (!skip("_")) {
      return false;
    } else if (skip("{")) {
      found = peek().kind == Word::Kind::english ? Terms{name_term(words_[at_++].text)} : list(",");
      if (!skip("}")) return false;
    } else if (peek().kind == Word::Kind::number || peek().is_name()) {
      found = Terms{{peek().is_name() ? Term::Kind::name : Term::Kind::number, peek().text}};
      ++at_;
    }
    for (const Term& part : found.value_or(Terms())) add_subscript(name, part);
    return found.has_value();
  }

  // a_{ij}, a_{i1} and a_{1n} have two.
  static void add_subscript(Term& name, const Term& part) {
    const std::string& text = part.text;
    if (part.is("tuple") || (part.is("*") && part.parts[0].text == "i")) {
      name.parts.insert(name.parts.end(), part.parts.begin(), part.parts.end());
    } else if (part.is_name() && part.parts.empty() && text.size() == 2 && text[0] == 'i') {
      name.parts.push_back(name_term("i"));
      name.parts.push_back({is_digit(text[1]) ? Term::Kind::number : Term::Kind::name, text.substr(1)});
    } else {
      name.parts.push_back(part);
    }
  }

  bool add_summand(Term& sum) {
    const std::string sign = words_[at_++].text;
    const bool is_run = skip("...");
    if (is_run) skip("+");
    const auto next = product();
    if (!next) return false;
    if (!is_run) {
      sum = call(sign, {sum, *next});
      return true;
    }
    const auto member = general_member(sum.is("+") ? sum.parts[1] : sum, *next);
    if (member) sum = call("sum", {*member});
    return member.has_value();
  }

  // 2n and n(n-1), but not "n (see below)".
  bool is_multiplied() const {
    const Word& last = words_[at_ - 1];
    if (peek().formula != last.formula || last.kind == Word::Kind::quoted) return false;
    return peek().follows_space ? last.formula != 0 && peek().is_name() : peek().is_name() || peek().is("(");
  }

  std::optional<Term> product() {
    auto left = power();
    const auto factor = [&] {
      std::string sign = "*";
      if (peek().is("*|/|%|mod")) {
        sign = peek().is("mod") ? "%" : peek().text;
        ++at_;
      } else if (!is_multiplied()) {
        return false;
      }
      const auto right = power();
      if (right) left = call(sign, {*left, *right});
      return right.has_value();
    };
    for (int factors = 0; left && factors < deepest_formula && attempt(factor);) ++factors;
    return left;
  }

  std::optional<Term> power() {
    const bool is_negative = skip("-");
    if (!is_negative) skip("+");
    auto base = atom();
    if (base && skip("^")) {
      const bool is_fraction = skip("-");
      const auto exponent = atom();
      if (!exponent) return std::nullopt;
      base = call("^", {*base, is_fraction ? call("negative", {*exponent}) : *exponent});
    }
    return base && is_negative ? call("negative", {*base}) : base;
  }

  std::optional<Term> group() {
    const bool is_round = peek().is("(");
    const auto terms = skip("(|{") ? list(",") : std::nullopt;
    if (!terms || !skip(is_round ? ")" : "}")) return std::nullopt;
    return terms->size() == 1 ? terms->front() : call("tuple", *terms);
  }

  std::optional<Term> atom() {
    const Word& word = peek();
    if (word.kind == Word::Kind::number || word.kind == Word::Kind::quoted) {
      ++at_;
      return Term{word.kind == Word::Kind::number ? Term::Kind::number : Term::Kind::text, word.text};
    }
    if (auto name = reference()) return name;
    if (word.is("(|{")) {
      auto inner = group();
      if (inner && inner->is("tuple") && word.is("{")) inner->text = "set";
      return inner;
    }
    if (skip("|")) {
      const auto inner = term();
      return inner && skip("|") ? std::optional(call("abs", {*inner})) : std::nullopt;
    }

    if (skip("ceil|floor")) {
      auto inner = group();
      if (!inner || !inner->is("/")) return std::nullopt;
      if (word.is("ceil")) inner->parts[0] = plus(call("+", inner->parts), -1);
      return inner;
    }
    if (skip("frac")) {
      const auto above = group();
      const auto below = !above ? std::nullopt : peek().is("frac") ? group() : atom();
      return below ? std::optional(call("/", {*above, *below})) : std::nullopt;
    }
    if (!skip("min|max|abs|gcd|len|sum")) return std::nullopt;
    while (word.is("sum") && skip("_|^"))
      at_ = peek().is("{") ? end_of_brackets(words_, at_) : std::min(at_ + 1, words_.size());
    auto inner = peek().is("(|{")                               ? group()
                 : word.is("sum") && ++depth_ < deepest_formula ? product()
                                                                : std::nullopt;
    if (!inner) return std::nullopt;
    return call(word.lower, inner->is("tuple") ? inner->parts : Terms{*inner});
  }

  // The comma of "1 <= n, m <= 9" is in a list, and that of "1 <= n <= 9, 0 <= m" ends a chain.
  Terms next_link(const std::vector<Terms>& links) {
    const std::size_t start = at_;
    const bool follows_constant =
        links.size() == 1 && links.front().size() == 1 && value_of(links.front().front());
    if (const auto whole = list(",");
        whole && (follows_constant || whole->size() == 1 || at_ == words_.size() || peek().is(")"))) {
      const auto is_constant = [](const Term& one) { return value_of(one).has_value(); };
      if (whole->size() == 1 || std::none_of(whole->begin(), whole->end(), is_constant)) return *whole;
    }
    at_ = start;
    const auto one = term();
    return one ? Terms{*one} : Terms();
  }

  std::optional<Terms> chain() {
    const auto head = list(",");
    if (!head) return std::nullopt;
    std::vector<Terms> links = {*head};
    std::vector<std::string> signs;
    const auto link = [&] {
      if (!peek().is_comparison() && !peek().is("...") && !is_ellipsis(links.back().front())) return false;
      const std::string sign = peek().is_comparison() ? words_[at_++].text
                               : signs.empty()        ? ""
                                                      : signs.back();
      Terms next = skip("...") ? Terms{call("...", {})} : peek().is("[") ? row() : next_link(links);
      if (next.empty() || sign.empty()) return false;
      links.push_back(std::move(next));
      signs.push_back(sign);
      return true;
    };
    while (attempt(link)) {
    }
    if (signs.empty()) return std::nullopt;
    const bool may_go_on =
        signs.size() == 1 && signs.front() == "=" && head->size() == 1 && !head->front().is("tuple");
    auto found = comparisons(std::move(links), std::move(signs));
    while (found && may_go_on && attempt([&] { return add_value(found->front(), head->front()); })) {
    }
    return found;
  }

  // x = 1, 2 or 3
  bool add_value(Term& either, const Term& name) {
    const bool has_comma = skip(",");
    const auto value = (skip("or") || has_comma) && peek().kind != Word::Kind::name ? term() : std::nullopt;
    if (!value || peek().is_comparison() || peek().kind == Word::Kind::english ||
        !(value_of(*value) || value->kind == Term::Kind::text))
      return false;
    either = call("||", {either, call("=", {name, *value})});
    return true;
  }

  Terms row() {
    const auto terms = skip("[") ? list(",") : std::nullopt;
    return terms && skip("]") ? Terms{call("row", *terms)} : Terms();
  }

  static std::optional<Terms> comparisons(std::vector<Terms> links, std::vector<std::string> signs) {
    Terms found;
    for (std::size_t gap = 1; gap < links.size(); ++gap) {
      if (!is_ellipsis(links[gap].front())) continue;
      const auto member = gap + 1 < links.size()
                              ? general_member(links[gap - 1].front(), links[gap + 1].front())
                              : std::nullopt;
      if (!member || !member->is_name() || member->parts.empty()) return std::nullopt;
      Term next = *member;
      next.parts.back() = plus(next.parts.back(), 1);
      found.push_back(call(signs[gap], {*member, next}));
      std::size_t first = gap - 1;
      std::size_t last = gap + 1;
      while (first > 0 && links[first - 1].front().text == member->text) --first;
      while (last + 1 < links.size() && links[last + 1].front().text == member->text) ++last;
      // 0 = a_1 < ... < a_n = L binds the ends, and bounds the rest.
      const bool rises = signs[gap].front() == '<';
      for (const std::size_t side : {first - 1, last}) {
        if (side >= signs.size() || signs[side] != "=") continue;
        found.push_back(call("=", {links[side].front(), links[side + 1].front()}));
        signs[side] = rises ? "<=" : ">=";
      }
      links[first] = {*member};
      const auto from = static_cast<std::ptrdiff_t>(first);
      const auto to = static_cast<std::ptrdiff_t>(last);
      links.erase(links.begin() + from + 1, links.begin() + to + 1);
      signs.erase(signs.begin() + from, signs.begin() + to);
      gap = first;
    }
    const auto compare = [&](const std::string& sign, const Terms& lefts, const Terms& rights) {
      for (const Term& left : lefts) {
        for (const Term& right : rights) found.push_back(call(sign, {left, right}));
      }
    };
    for (std::size_t index = 0; index < signs.size(); ++index) {
      compare(signs[index], links[index], links[index + 1]);
      // 1 <= u != v <= n bounds both.
      if (signs[index] != "!=" || index == 0 || index + 1 == signs.size()) continue;
      compare(signs[index - 1], links[index - 1], links[index + 1]);
      compare(signs[index + 1], links[index], links[index + 2]);
    }
    return found;
  }

  std::optional<Term> literal() {
    const Word& word = peek();
    if (word.kind == Word::Kind::number || (word.is("-|+") && peek(1).kind == Word::Kind::number))
      return power();
    // A copy from a browser has lost the quotes.
    const bool is_sign = word.kind == Word::Kind::symbol && peek(1).is(",|}");
    const bool is_bare = word.text.size() == 1 && !word.is(",") && word.kind != Word::Kind::english &&
                         (is_sign || (word.formula == 0 && (peek(1).follows_space || peek(1).is(",|.|-"))));
    if (word.kind != Word::Kind::quoted && !is_bare) return std::nullopt;
    ++at_;
    return Term{Term::Kind::text, word.text};
  }

  bool choice(Terms& options) {
    const bool is_span = !options.empty() && skip("...");
    if (is_span) skip(",");
    auto option = literal();
    if (!option) return false;
    if (is_span) {
      option = call("span", {options.back(), *option});
      options.pop_back();
    }
    attempt([&] {
      const auto last = skip("-|--|to|through|...") ? literal() : std::nullopt;
      if (!last || last->text.size() != 1 || option->text.size() != 1 || last->text <= option->text)
        return false;
      option = call("span", {*option, *last});
      return true;
    });
    options.push_back(std::move(*option));
    // '#' (a wall)
    if (peek().is("(") && peek(1).kind == Word::Kind::english && end_of_brackets(words_, at_) < at_ + 14)
      at_ = end_of_brackets(words_, at_);
    return true;
  }

  Words words_;
  std::size_t at_;
  int depth_ = 0;
};

template <typename Read>
std::optional<Parsed> parse_with(Words words, std::size_t at, const Read& read) {
  FormulaParser parser(words, at);
  auto terms = read(parser);
  return parser.result(std::move(terms));
}

}  // namespace

std::optional<Parsed> parse_reference(Words words, std::size_t at) {
  return parse_with(words, at, [](FormulaParser& parser) { return parser.reference(); });
}

std::optional<Parsed> parse_term(Words words, std::size_t at) {
  return parse_with(words, at, [](FormulaParser& parser) { return parser.term(); });
}

std::optional<Parsed> parse_count(Words words, std::size_t at) {
  constexpr std::string_view numbers[] = {"one|single", "two",   "three", "four", "five",   "six",
                                          "seven",      "eight", "nine",  "ten",  "eleven", "twelve"};
  for (std::size_t index = 0; index < std::size(numbers); ++index) {
    if (words[at].is(numbers[index])) return Parsed{{number_term(static_cast<Number>(index + 1))}, at + 1};
  }
  return words[at].kind == Word::Kind::quoted ? std::nullopt : parse_term(words, at);
}

std::optional<Parsed> parse_list(Words words, std::size_t at) {
  return parse_with(words, at, [](FormulaParser& parser) { return parser.list(",|and"); });
}

std::optional<Parsed> parse_formula(Words words, std::size_t at) {
  return parse_with(words, at, [](FormulaParser& parser) { return parser.formula(); });
}

std::optional<Parsed> parse_range(Words words, std::size_t at) {
  return parse_with(words, at, [](FormulaParser& parser) { return parser.range(); });
}

std::optional<Parsed> parse_choices(Words words, std::size_t at) {
  return parse_with(words, at, [](FormulaParser& parser) { return parser.choices(); });
}

std::size_t end_of_brackets(Words words, std::size_t at) {
  for (int depth = 0; at < words.size();) {
    depth += words[at].is("(|{|[") ? 1 : words[at].is(")|}|]") ? -1 : 0;
    ++at;
    if (depth <= 0) break;
  }
  return at;
}

}  // namespace judge::input::infer
