#include "input/infer/claims.hpp"

#include <algorithm>

#include "input/infer/formula.hpp"

namespace judge::input::infer {
namespace {

constexpr std::size_t most_claims = 400;

// In a sentence that is mostly explanation, one of these that no phrase takes may be a constraint.
constexpr std::string_view warning_words =
    "exactly|least|most|no|not|none|never|doesn't|don't|cannot|neither|increasing|decreasing|order|exceed|"
    "exceeds|"
    "exceeding|greater|less|larger|smaller|must|always|divisible|convex|correct|same|formula|coprime|"
    "once|"
    "twice|<|<=|>|>=|!=|palindrome|acyclic|reachable|clockwise|counterclockwise|random|randomly|without|"
    "except|"
    "symmetric|rotated|chronological|disjoint|overlapping|intersect|digits|format";
// These say much in one word, wherever the input is introduced.
constexpr std::string_view structure_words =
    "cactus|bipartite|planar|functional|biconnected|anagrams|palindromic";
constexpr std::string_view promise_words = "guaranteed|guarantied|promised|ensured|interactive";
constexpr std::string_view story_warning_words =
    "exactly|least|most|rotated|increasing|decreasing|once|disjoint|overlapping|acyclic";
constexpr std::string_view explanation_words =
    "refers|correspond|denote|denotes|denoting|means|meaning|mean|stands|represents|represent|representing|"
    "describes|describe|"
    "describing|"
    "description|descriptions|indicates|indicating|corresponds|numbered|indexed|if|otherwise|example|see|"
    "please|"
    "preferred|recommended";
constexpr std::string_view layout_words = "line|lines|follow|follows|format|formats|described";
constexpr std::string_view condition_words =
    "if|when|whenever|unless|otherwise|or|not|no|except|exists|exist|some|least|subproblem|subtask|type|"
    "first|last";
constexpr std::string_view task_words =
    "return|find|print|determine|calculate|compute|count|task|output|how|check|construct";

enum class Reading {
  strict,   ///< Every word must be understood.
  loose,    ///< It describes a line of the input, and explains it.
  story,    ///< It introduces something that is given.
  setting,  ///< Any other part of the story, which may still tell what the roads are like.
};

Term without_measure(const Term& term) {
  return term.is("len|sum|abs") ? without_measure(term.parts.front()) : term;
}

// i != j, 1 <= i <= n
bool is_quantifier(const Term& term, const Shape& shape) {
  const auto is_letter = [&](const Term& side) {
    return side.is_name() && side.parts.empty() && is_one_of(side.text, "i|j|k") && shape.named(side).empty();
  };
  // In p_i < i, the letter has a meaning.
  const auto counts = [&](const Term& side, const Term& other) {
    const auto is_listed = [&](const Term& letter) {
      return any_part(other, [&](const Term& part) {
        return part.is_name() && std::count(part.parts.begin(), part.parts.end(), letter) > 0;
      });
    };
    const bool is_plain =
        !any_part(side, [](const Term& part) { return part.is_name() && !part.parts.empty(); });
    return is_plain && any_part(side, [&](const Term& part) { return is_letter(part) && !is_listed(part); });
  };
  return term.parts.size() == 2 &&
         (counts(term.parts[0], term.parts[1]) || counts(term.parts[1], term.parts[0]));
}

bool has_pair(Words words, std::string_view first, std::string_view second) {
  return std::adjacent_find(words.begin(), words.end(), [&](const Word& one, const Word& next) {
           return one.is(first) && next.is(second);
         }) != words.end();
}

bool is_promise(Words words) {
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[at].is("assume") && words[at - 1].is("can|may") && !(at > 1 && words[at - 2].is("we")))
      return true;
    if (words[at].is("guarantees|guarantee") && words[at - 1].is("input|tests|data|we|jury")) return true;
    if (words[at - 1].is("generated") && words[at].is("such|so|randomly|uniformly|at|in")) return true;
  }
  return has_any(words, promise_words);
}

// "Several points may coincide", and advice on reading large numbers.
bool forbids_nothing(Words words) {
  const auto is_value = [](const Word& word) {
    return word.kind == Word::Kind::number || word.kind == Word::Kind::quoted || word.is_comparison();
  };
  const bool permits =
      has_any(words, "may|might|allowed") ||
      (has_any(words, "can|could") && has_any(words, "multiple|several|equal|same|coincide|repeat"));
  const bool restricts =
      has_any(words, "not|no|never|only|exactly|least|most|but|however|assume|must|and|;") ||
      std::any_of(words.begin(), words.end(), is_value);
  return !is_promise(words) &&
         ((permits && !restricts) || has_any(words, "specifier|specificator|cin|scanf|pascal|java"));
}

class SentenceReader {
 public:
  SentenceReader(const Shape& shape, Words words, int sentence, Reading reading, std::string& form)
      : shape_(shape), words_(words), sentence_(sentence), reading_(reading), form_(form) {}

  void read() {
    for (std::size_t at = 0; at < words_.size();) at = read_at(at);
    // Filler alone can say something too: "x is in a".
    if (reading_ == Reading::strict) has_unknown |= !is_subject_used_ || (claims.empty() && !is_harmless_);
    if (is_conditional_ && reading_ == Reading::strict &&
        has_any(words_, "if|when|unless|or|except|otherwise"))
      claims.clear();
    // "Lowercase letters of the English alphabet" are not both cases.
    if (std::any_of(claims.begin(), claims.end(),
                    [](const Claim& one) { return is_one_of(one.text, "a-z|A-Z"); }))
      std::erase_if(claims, [](const Claim& one) { return one.text == "a-zA-Z"; });
    if (!is_over_tests_) return;
    for (Claim& claim : claims) {
      for (Term& term : claim.terms) {
        term = replaced(term, [](const Term& part) {
          return part.is("sum") ? std::optional(call("total", part.parts)) : std::nullopt;
        });
      }
    }
  }

  std::vector<Claim> claims;
  bool has_unknown = false;
  bool has_warning = false;

 private:
  std::size_t read_at(std::size_t at) {
    const Word& word = words_[at];
    // The meanings of several values follow in their order.
    lost_subject_ |= word.is("--") && subjects_.size() > 1 && reading_ == Reading::loose;
    // What a single number means says nothing of its values, whatever words it uses.
    is_meaning_ |= reading_ == Reading::loose && word.is("--|denoting|representing") && !claims.empty() &&
                   declares_single_numbers();
    const bool has_condition = word.is("if|when|whenever|for");
    const auto formula = parse_formula(words_, has_condition ? at + 1 : at);
    const auto counts = [&](const Term& term) { return is_quantifier(term, shape_); };
    if (formula && std::all_of(formula->terms.begin(), formula->terms.end(), counts)) {
      is_harmless_ |= words_.size() <= formula->end - at + 2;
      return formula->end;
    }
    if (const Term first = has_condition && formula ? formula->terms.front() : Term();
        first.is("=") && first.parts[0].is_name() && first.parts[0].text == shape_.type_name) {
      form_ = to_text(first.parts[1]);
      return formula->end;
    }
    // What is said again in other words needs no second reading.
    if (word.is("that") && at > 0 && at + 1 < words_.size() && words_[at + 1].is("is") &&
        words_[at - 1].is("(") && !claims.empty() && !has_unknown)
      return end_of_brackets(words_, at - 1) - 1;
    auto phrase = match_phrase(words_, at);
    // "... and `?`" goes on with a list of characters.
    if (phrase && phrase->phrase->effect == Effect::choices && word.is("and|or|,") && claims.empty())
      return at + 1;
    if (phrase && is_meaning_ && phrase->phrase->effect > Effect::nothing &&
        phrase->phrase->meaning.find('%') == std::string_view::npos && !words_[at - 1].is("is"))
      phrase.reset();
    if (formula && !has_condition && (!phrase || phrase->end <= formula->end)) {
      read_formula(formula->terms);
      return formula->end;
    }
    const auto list =
        word.is_name() || word.is("(|sum") || word.lower == "|" ? parse_list(words_, at) : std::nullopt;
    if (list && (!phrase || phrase->end < list->end) && read_subjects(*list, at)) return list->end;
    if (word.is("(")) outer_subjects_.push_back(subjects_);
    if (word.is(")") && !outer_subjects_.empty()) {
      subjects_ = outer_subjects_.back();
      outer_subjects_.pop_back();
    }
    if (phrase) {
      apply(*phrase, at);
      return phrase->end;
    }
    // "Each name is ..." is about the one thing that was declared last.
    if (at > 0 && at < 3 && at + 1 < words_.size() && words_.front().is("each|every|all") &&
        words_[at + 1].is("is|are|consists|consist") && !word.is("row|rows|column|columns|sum|sums") &&
        declared(false).size() == 1)
      return at + 1;
    has_unknown = true;
    has_warning |= word.is("power|powers") && at + 2 < words_.size() && words_[at + 2].is("2|two|10|ten");
    const bool is_idle = (is_meaning_ && !word.is_comparison() && !word.is("formula")) ||
                         (word.is("most|least") && at > 0 && words_[at - 1].is("the")) ||
                         (word.is("format") && reading_ == Reading::loose && !is_about_text());
    has_warning |= word.is(warning_words) && !is_idle;
    if (word.is(reading_ == Reading::strict ? condition_words
                                            : "if|when|unless|otherwise|not|no|subproblem|subtask"))
      is_conditional_ = true;
    if (!subjects_.empty() && word.kind == Word::Kind::english) lost_subject_ = true;
    return at + 1;
  }

  bool declares_single_numbers() const {
    const std::vector<Term> own = declared(false);
    return std::all_of(own.begin(), own.end(),
                       [&](const Term& term) {
                         const Variable& one = shape_.variables[term.variable];
                         return one.sentence == sentence_ && !one.is_text && !one.is_array() &&
                                shape_.rows_of(shape_.step_of(term.variable)) == none;
                       }) &&
           !own.empty();
  }

  // "All coordinates are at most 100" is the best there is for whatever has no bounds of its own.
  void add_fallbacks(const PhraseMatch& match) {
    if (match.phrase->effect != Effect::holds ||
        match.phrase->meaning.find_first_of("%Yl") != std::string_view::npos)
      return;
    for (int id = 0; id < std::ssize(shape_.variables); ++id) {
      if (shape_.variables[id].sentence == none || shape_.variables[id].sentence > sentence_ ||
          shape_.variables[id].is_text)
        continue;
      for (Term& term : meanings(
               match, has_any(words_, "absolute") ? call("abs", {variable_term(id)}) : variable_term(id), 0))
        add({.terms = {std::move(term)}, .is_fallback = true});
    }
  }

  bool is_about_text() const { return has_any(words_, "string|time|date"); }

  void add(Claim claim) {
    claim.sentence = sentence_;
    claim.form = form_;
    claim.is_aside = reading_ != Reading::strict;
    claims.push_back(std::move(claim));
  }

  void read_formula(const std::vector<Term>& terms) {
    is_subject_used_ = true;
    const bool is_set_apart = reading_ == Reading::strict || !outer_subjects_.empty();
    for (const Term& term : terms) {
      const bool is_equation = term.is("=") || (term.text == "||" && term.parts[0].is("="));
      if (is_quantifier(term, shape_) || (is_equation && !is_set_apart)) continue;
      if (reading_ == Reading::story ||
          (is_conditional_ && (outer_subjects_.empty() || reading_ == Reading::strict)))
        has_warning = true;
      else
        add({.terms = {term}});
    }
  }

  bool read_subjects(const Parsed& list, std::size_t at) {
    const auto has_name = [](const Term& term) {
      return any_part(term, [](const Term& part) { return part.is_name(); });
    };
    if (!std::all_of(list.terms.begin(), list.terms.end(), has_name)) return false;
    const Term& first = list.terms.front();
    const bool is_letter =
        list.terms.size() == 1 && first.is_name() && shape_.is_running(first) && shape_.named(first).empty();
    const bool is_count = list.end < words_.size() && at > 0 && reading_ != Reading::strict &&
                          words_[list.end].is(
                              "integers|numbers|lines|distinct|different|positive|non|space|pairwise|"
                              "lowercase|uppercase|characters|letters|digits|strings");
    if (!is_letter && !is_count) set_subjects(list.terms, at);
    return true;
  }

  // "the sum of n and the sum of m" are both the subject.
  void set_subjects(const std::vector<Term>& terms, std::size_t at) {
    const bool is_joined = !is_subject_used_ && !lost_subject_ && reading_ == Reading::strict && at > 0 &&
                           (words_[at - 1].is("and") || (at > 1 && words_[at - 2].is("and")));
    has_unknown |= reading_ == Reading::strict && !is_joined && !is_subject_used_ && at > 0;
    if (!is_joined) subjects_.clear();
    for (const Term& term : terms) {
      const bool adds_to_sum = !subjects_.empty() && subjects_.back().is("sum") && !term.is("sum");
      if (adds_to_sum)
        subjects_.back() = call("sum", {call("+", {subjects_.back().parts.front(), term})});
      else
        subjects_.push_back(term);
    }
    is_subject_used_ = lost_subject_ = false;
  }

  // Those of this sentence, or else of the last one that declared any.
  std::vector<Term> declared(bool wants_text) const {
    const auto is_wanted = [&](const Variable& one) { return wants_text ? one.is_text : !one.is_depth; };
    int latest = none;
    for (const Variable& one : shape_.variables) {
      if (one.sentence <= sentence_ && is_wanted(one)) latest = std::max(latest, one.sentence);
    }
    std::vector<Term> found;
    for (int id = 0; id < std::ssize(shape_.variables); ++id) {
      const Variable& one = shape_.variables[id];
      const bool is_list = one.is_array() || shape_.rows_of(shape_.step_of(id)) != none;
      const bool is_near = latest == none ? wants_text || is_list
                                          : one.sentence == latest || (wants_text && latest < sentence_ &&
                                                                       has_any(words_, "strings|both"));
      if (is_wanted(one) && is_near) found.push_back(variable_term(id));
    }
    return found;
  }

  // "n distinct integers a_1, ..., a_n" is about what follows.
  std::vector<Term> subjects_for(const PhraseMatch& match, bool wants_text) const {
    for (std::size_t at = match.end; at < std::min(words_.size(), match.end + 5); ++at) {
      const auto list =
          words_[at].is_name() && !parse_formula(words_, at) ? parse_list(words_, at) : std::nullopt;
      if (list && at > match.end - (words_[match.end - 1].kind == Word::Kind::english ? 1 : 0))
        return list->terms;
      const bool may_pass =
          words_[at].is("of") && subjects_.empty() && at + 1 < words_.size() && !words_[at + 1].is_name();
      if (!may_pass &&
          !words_[at].is("integer|integers|number|numbers|array|arrays|sequence|string|strings|space|"
                         "separated|positive|non|negative|distinct|unique|matrix|0|indexed"))
        break;
    }
    const bool is_text = !subjects_.empty() && [&] {
      const Term bare = without_measure(subjects_.front());
      const std::vector<int> found = shape_.named(bare.is("run") ? bare.parts.front() : bare);
      return found.empty() || shape_.variables[found.front()].is_text ||
             shape_.variables[found.front()].is_array();
    }();
    if (wants_text && !is_text && (reading_ != Reading::strict || subjects_.empty())) return declared(true);
    if (lost_subject_ && !wants_text) return {};
    if (!subjects_.empty() || (has_unknown && reading_ != Reading::loose)) return subjects_;
    const std::vector<Term> all = declared(false);
    return reading_ == Reading::story && all.size() > 1 ? subjects_ : all;
  }

  std::vector<Term> meanings(const PhraseMatch& match, const Term& subject, std::size_t choice,
                             const Term& first = {}) const {
    const std::vector<Word> words = words_of("$" + std::string(match.phrase->meaning) + "$");
    std::vector<Term> terms =
        (match.phrase->effect == Effect::subject ? parse_term(words, 0) : parse_formula(words, 0))->terms;
    const bool measures = match.phrase->meaning.find("(X)") != std::string_view::npos;
    for (Term& term : terms) {
      term = replaced(term, [&](const Term& part) -> std::optional<Term> {
        if (!part.is_name() || !is_one_of(part.text, "X|Y|A|B")) return std::nullopt;
        const Term& one = part.text == "X" ? subject : first;
        if (is_one_of(part.text, "X|Y")) return measures ? without_measure(one) : one;
        return match.captures[part.text == "A" ? 0 : 1][choice];
      });
    }
    return terms;
  }

  void apply(const PhraseMatch& match, std::size_t at) {
    const Phrase& phrase = *match.phrase;
    const bool wants_text =
        phrase.effect == Effect::characters || phrase.effect == Effect::once ||
        phrase.effect == Effect::text || phrase.meaning == "no leading zero" ||
        phrase.meaning.find("len(X)") != std::string_view::npos ||
        (phrase.effect == Effect::choices &&
         has_any(words_.first(match.end), "character|characters|letters|symbols|consisting|consists"));
    switch (phrase.effect) {
      case Effect::filler:
        return;
      case Effect::nothing:
        is_harmless_ = true;
        is_subject_used_ |= std::none_of(subjects_.begin(), subjects_.end(),
                                         [](const Term& one) { return one.is("/|^|sum"); });
        return;
      case Effect::all_tests:
        is_over_tests_ = true;
        return;
      case Effect::form:
        is_harmless_ = true;
        form_ = phrase.meaning.empty() ? match.captures[0][0].text : std::string(phrase.meaning);
        form_ = form_.substr(0, form_.find(' '));
        if (std::none_of(shape_.steps.begin(), shape_.steps.end(),
                         [&](const Step& step) { return step.literal == form_; }))
          has_unknown = has_warning = is_conditional_ = true;
        return;
      case Effect::rows:
        if (subjects_.empty() && !has_any(words_, "distinct|different|unique|coincide|polygon"))
          has_unknown = true;
        if (!subjects_.empty() || has_unknown) return;
        subjects_ = {call("tuple", declared(false))};
        // A row may hold more than its point.
        has_warning |= reading_ == Reading::strict && subjects_[0].parts.size() > 2 &&
                       !words_[at].is("tuples|triples|segments");
        return;
      case Effect::subject:
        return change_subject(match, at);
      case Effect::equals:
        if (reading_ != Reading::strict && outer_subjects_.empty() &&
            (subjects_.empty() || !subjects_.front().is("len")))
          return;
        break;
      default:
        break;
    }
    if (is_conditional_ && outer_subjects_.empty()) {
      has_warning |= phrase.effect != Effect::text && phrase.effect != Effect::choices;
      return;
    }
    // "It consists of at most 9 small letters" bounds a length.
    const bool counts_letters =
        is_one_of(phrase.meaning, "X <= A|X >= A") &&
        has_any(words_.first(at), "consists|consisting|consist") &&
        has_any(words_.subspan(match.end).first(std::min<std::size_t>(9, words_.size() - match.end)),
                "letters|characters");
    std::vector<Term> subjects = phrase.effect == Effect::graph
                                     ? std::vector<Term>()
                                     : subjects_for(match, wants_text || counts_letters);
    for (Term& subject : subjects)
      subject = counts_letters ? call("len", {without_measure(subject)}) : subject;
    add_claims(match, std::move(subjects));
  }

  void change_subject(PhraseMatch match, std::size_t at) {
    if (match.captures.size() > 1) match.captures[0].push_back(match.captures[1].front());
    std::vector<Term> terms;
    const bool is_of_subject = match.phrase->meaning.find('X') != std::string_view::npos;
    const std::vector<Term> old = is_of_subject ? subjects_for(match, true) : std::vector<Term>();
    for (std::size_t index = 0; index < (is_of_subject            ? old.size()
                                         : match.captures.empty() ? 1
                                                                  : match.captures[0].size());
         ++index)
      terms.push_back(
          meanings(match, is_of_subject ? old[index] : Term(), is_of_subject ? 0 : index).front());
    set_subjects(terms, is_of_subject ? 0 : at);
  }

  void add_claims(const PhraseMatch& match, std::vector<Term> subjects) {
    const Phrase& phrase = *match.phrase;
    const bool is_formula = phrase.effect == Effect::holds || phrase.effect == Effect::equals;
    if (phrase.effect == Effect::text && (lost_subject_ || reading_ != Reading::strict)) return;
    is_subject_used_ = true;
    if (subjects.empty() && phrase.effect != Effect::graph && phrase.effect != Effect::trait) {
      // An explanation is often about something positive or non-empty.
      const bool is_edge =
          reading_ == Reading::loose && match.captures.size() == 2 && match.captures[0][0].is_name();
      has_warning |=
          phrase.effect != Effect::text && phrase.meaning.find(">=") == std::string_view::npos && !is_edge;
      has_unknown |= phrase.effect != Effect::text;
      if (reading_ != Reading::story && (has_warning || reading_ == Reading::strict)) add_fallbacks(match);
    } else if (is_formula) {
      const bool is_of_pairs = phrase.meaning.find('Y') != std::string_view::npos;
      has_unknown |=
          is_of_pairs && subjects.size() != 2 && (subjects.size() < 2 || phrase.meaning.starts_with("gcd"));
      // A total of "all strings" is not one for each variable.
      has_warning |=
          subjects.size() > 1 && subjects.front().is("sum") && last_variable(subjects.front()) != none;
      for (std::size_t index = is_of_pairs ? 1 : 0; index < subjects.size(); ++index) {
        for (Term& term : meanings(match, subjects[index], 0, subjects.front()))
          add({.terms = {std::move(term)}});
      }
    } else {
      // "The length is 1 or 2" is about the length, and "of length n consisting of digits" is not.
      const bool is_spelling = has_any(
          words_.first(match.end), "consist|consists|consisting|contains|composed|string|strings|characters");
      for (Term& subject : subjects) {
        if (phrase.effect != Effect::choices || is_spelling) subject = without_measure(subject);
      }
      add({.effect = phrase.effect,
           .terms = std::move(subjects),
           .text = std::string(phrase.meaning),
           .options = match.captures.empty()             ? std::vector<Term>()
                      : phrase.effect == Effect::choices ? match.captures.back()
                                                         : match.captures.front(),
           .is_spelling = is_spelling});
    }
  }

  const Shape& shape_;
  Words words_;
  int sentence_;
  Reading reading_;
  std::string& form_;
  std::vector<Term> subjects_;
  std::vector<std::vector<Term>> outer_subjects_;  ///< One for each open bracket.
  bool is_subject_used_ = true;
  bool lost_subject_ =
      false;  ///< Unknown words have come since, so that a phrase may be about something else.
  bool is_harmless_ = false;
  bool is_conditional_ = false;
  bool is_over_tests_ = false;
  bool is_meaning_ = false;
};

// Nothing for a sentence that is not about the input.
std::optional<Reading> reading_of(const Sentence& sentence, bool declares, const Statement& statement) {
  const Words words = sentence.words;
  if (declares) return Reading::loose;
  if (sentence.section == Section::constraints || is_promise(words)) return Reading::strict;
  if (sentence.section == Section::input)
    return has_any(words, layout_words) ? Reading::loose : Reading::strict;
  if (sentence.section != Section::story) return std::nullopt;
  if (has_any(words.first(std::min<std::size_t>(words.size(), 5)), "given|there|have|has|consider") ||
      (has_pair(words, "are|pairwise", "distinct") && has_any(words, "all") &&
       !has_any(words, "such|if|so|whether|when|must|should")))
    return Reading::story;
  // A statement with a picture of its input has all of its constraints in a list.
  const bool is_setting = statement.templates.empty() && words.size() <= most_sentence_words &&
                          has_any(words, "between|reach|get") && !has_any(words, "such|so|wants|want");
  return is_setting ? std::optional(Reading::setting) : std::nullopt;
}

// Signs of a promise in a sentence whose other words need not be understood.
bool hints_at_promise(const Sentence& sentence, Words words, const Statement& statement, const Shape& shape) {
  const bool has_spaces = std::any_of(shape.variables.begin(), shape.variables.end(),
                                      [](const Variable& one) { return one.is_text && one.takes_line; });
  if (has_spaces && has_pair(words, "single|one", "space|spaces")) return true;
  if (sentence.section == Section::input)
    return has_any(words, structure_words) || has_pair(words, "empty|blank", "line|lines");
  if (sentence.section != Section::story || !statement.templates.empty() || !has_any(words, "given"))
    return false;
  return has_any(words, structure_words) || has_pair(words, "properties", ":") ||
         (has_any(words, "all") && has_any(words, "same")) ||
         (words.front().is("there") && has_any(words, "least|most|exactly|no"));
}

// Whether a story is believed about it.
bool is_told(const Claim& claim, Reading reading) {
  if (reading == Reading::setting)
    return claim.effect == Effect::graph && is_one_of(claim.text, "simple|connected");
  return claim.effect == Effect::trait || claim.effect == Effect::graph ||
         claim.effect == Effect::characters ||
         (claim.effect == Effect::holds && claim.terms.front().is("=") &&
          claim.terms.front().parts[0].is("%|gcd"));
}

}  // namespace

Claims read_claims(const Statement& statement, const Shape& shape) {
  Claims all;
  std::string form;
  for (int index = 0; index < std::ssize(statement.sentences); ++index) {
    const Sentence& sentence = statement.sentences[index];
    const bool declares = std::any_of(shape.variables.begin(), shape.variables.end(),
                                      [&](const Variable& one) { return one.sentence == index; });
    const auto reading = reading_of(sentence, declares, statement);
    if (!reading || (!declares && forbids_nothing(sentence.words))) continue;
    const bool is_story = *reading >= Reading::story;
    Words words = sentence.words;
    if (is_story) {
      const auto task =
          std::find_if(words.begin(), words.end(), [](const Word& word) { return word.is(task_words); });
      words = words.first(task - words.begin());
    }
    if (words.size() > most_sentence_words || all.claims.size() > most_claims) {
      all.unread.insert(index);
      continue;
    }
    // A heading such as "For a query of type 1:" holds for the list below it.
    const std::string outer_form = form;
    SentenceReader reader(shape, words, index, is_story ? Reading::story : *reading, form);
    reader.read();
    if (!reader.claims.empty() && !sentence.words.back().is(":")) form = outer_form;
    if (sentence.section != Section::constraints) form.clear();
    const bool explains =
        sentence.section == Section::input && has_any(words, explanation_words) && !is_promise(words);
    const bool is_doubtful =
        reader.has_warning || (reading == Reading::strict && !explains && reader.has_unknown) ||
        std::any_of(reader.claims.begin(), reader.claims.end(), std::mem_fn(&Claim::is_fallback));
    // A function's story has the part that other statements give to the Input section.
    const bool is_telling = reading == Reading::story && statement.has_arguments && has_any(words, "given") &&
                            has_any(words, story_warning_words) && reader.has_warning;
    if ((is_story ? is_telling : is_doubtful) || hints_at_promise(sentence, words, statement, shape))
      all.unread.insert(index);
    for (Claim& claim : reader.claims) {
      if (!is_story || is_told(claim, *reading)) all.claims.push_back(std::move(claim));
    }
  }
  return all;
}

}  // namespace judge::input::infer
