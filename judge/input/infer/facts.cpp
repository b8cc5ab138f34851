#include "input/infer/facts.hpp"

#include <algorithm>

#include "input/infer/binding.hpp"

namespace judge::input::infer {
namespace {

// "a-z" as its letters.
std::string spelt_out(std::string_view spans) {
  std::string characters;
  for (std::size_t at = 0; at < spans.size(); ++at) {
    const bool is_span = at + 2 < spans.size() && spans[at + 1] == '-';
    for (int byte = static_cast<unsigned char>(spans[at]); byte <= spans[is_span ? at + 2 : at]; ++byte)
      characters += static_cast<char>(byte);
    at += is_span ? 2 : 0;
  }
  return characters;
}

class FactReader {
 public:
  FactReader(const Shape& shape, const Observations& seen, const Statement& statement)
      : shape_(shape), seen_(seen), statement_(statement) {}

  bool add(const Claim& claim) {
    if (claim.effect == Effect::graph) return add_graph(claim);
    // The forms have said which types there are.
    const auto is_type = [&](const Term& part) { return part.is_name() && part.text == shape_.type_name; };
    if (claim.terms.size() == 1 && any_part(claim.terms[0], is_type)) {
      const Term bare = replaced(claim.terms[0], [&](const Term& part) {
        return is_type(part) ? std::optional(number_term(1)) : std::nullopt;
      });
      if (!any_part(bare, std::mem_fn(&Term::is_name))) return true;
    }
    if (claim.effect == Effect::holds) return add_formula(claim);
    std::vector<Term> subjects;
    for (const Term& term : claim.terms) {
      const std::vector<Term> bound = bind_names(term, claim, shape_, statement_);
      if (bound.empty()) return false;
      subjects.insert(subjects.end(), bound.begin(), bound.end());
    }
    if (claim.text == "no leading zero")
      return std::all_of(subjects.begin(), subjects.end(),
                         [&](const Term& subject) { return forbid_leading_zero(subject, claim); });
    if (claim.effect == Effect::trait) return add_trait(claim, subjects);
    // "All numbers have two decimals" is not about the integers.
    const auto is_real = [&](const Term& subject) {
      return subject.is_variable() && seen_.variables[subject.variable].decimals > 0;
    };
    if (claim.effect == Effect::decimals && std::any_of(subjects.begin(), subjects.end(), is_real))
      std::erase_if(subjects, std::not_fn(is_real));
    return std::all_of(subjects.begin(), subjects.end(),
                       [&](const Term& subject) { return add_values(claim, subject); });
  }

  Facts facts;

 private:
  bool relate(const std::string& sign, const Term& left, const Term& right) {
    return add_relation(facts, call(sign, {left, right}), shape_, seen_);
  }

  bool add_formula(const Claim& claim) {
    const Term& formula = claim.terms.front();
    const std::vector<Term> bound = bind_names(formula, claim, shape_, statement_);
    // a_i != a_j, where a_1, a_2 and a_3 are single values.
    if (bound.size() > 1 && formula.is("!=") && formula.parts[0].is_name() &&
        formula.parts[0].text == formula.parts[1].text &&
        bound.front().parts[0].variable == bound.front().parts[1].variable) {
      return add({.effect = Effect::trait,
                  .terms = {formula.parts[0]},
                  .text = "distinct",
                  .sentence = claim.sentence});
    }
    bool is_whole = !bound.empty();
    for (const Term& relation : bound) {
      if (add_digits(relation)) continue;
      Claim literals;
      Term subject;
      is_whole &= lists_literals(relation, subject, literals.options) && subject.parts.empty() &&
                          (subject.text.size() < 2 || literals.options.size() > 1)
                      ? add_choices(literals, subject)
                      : add_relation(facts, typed(relation), shape_, seen_);
    }
    return is_whole;
  }

  // c = `a` or c = `b`
  bool lists_literals(const Term& relation, Term& subject, std::vector<Term>& options) const {
    if (relation.text == "||")
      return lists_literals(relation.parts[0], subject, options) &&
             lists_literals(relation.parts[1], subject, options);
    if (!relation.is("=") || !relation.parts[0].is_variable() ||
        (!options.empty() && relation.parts[0] != subject))
      return false;
    subject = relation.parts[0];
    options.push_back(relation.parts[1]);
    return options.back().kind == Term::Kind::text ||
           (options.back().kind == Term::Kind::number && shape_.variables[subject.variable].is_text);
  }

  // 0 <= a_i <= 1, where the digits make one word. Each end keeps the digits on its side.
  bool add_digits(const Term& relation) {
    const auto is_word = [&](const Term& side) {
      return side.is_variable() && side.parts.empty() &&
             (shape_.variables[side.variable].is_joined ||
              (shape_.variables[side.variable].is_text && !side.text.empty()));
    };
    if (!relation.is("<=")) return false;
    const bool is_upper = is_word(relation.parts[0]);
    const Term& digit = relation.parts[is_upper ? 1 : 0];
    if (!is_word(relation.parts[is_upper ? 0 : 1]) || digit.kind > Term::Kind::text ||
        digit.text.size() != 1 || !is_digit(digit.text[0]))
      return false;
    facts.push_back({.kind = Fact::Kind::characters,
                     .variable = last_variable(relation),
                     .text = spelt_out(is_upper ? "0-" + digit.text : digit.text + "-9"),
                     .is_implied = true});
    return true;
  }

  // S_1 = 0 is about a character, and x = `1` about a number.
  Term typed(Term relation) const {
    if (!relation.is("=|!=") || !relation.parts[0].is_variable()) return relation;
    Term& value = relation.parts[1];
    if (value.kind == Term::Kind::number && shape_.variables[relation.parts[0].variable].is_text)
      value.kind = Term::Kind::text;
    return relation;
  }

  bool add_values(const Claim& claim, const Term& subject) {
    if (claim.effect == Effect::choices) return add_choices(claim, subject);
    if (!subject.is_variable()) return claim.effect == Effect::text;
    const int id = subject.variable;
    if (claim.effect == Effect::text) return true;
    if (claim.effect == Effect::once && claim.text == "at least") return add_occurrence(claim, id);
    if (claim.effect == Effect::once) {
      Term characters{Term::Kind::text};
      for (const Term& option : claim.options) characters.text += option.text;
      const bool is_grid = shape_.rows_of(shape_.step_of(id)) != none;
      facts.push_back(
          {is_grid ? Fact::Kind::block_trait : Fact::Kind::trait, id, call("", {characters}), "once"});
      return characters.text.size() == claim.options.size();
    }
    if (claim.effect == Effect::decimals) {
      facts.push_back({Fact::Kind::decimals, id, claim.options.front(), claim.text});
      return seen_.variables[id].decimals > 0;
    }
    if (!subject.parts.empty()) return false;
    if (shape_.variables[id].is_text) return add_characters(claim, id, spelt_out(claim.text));
    return is_digit(claim.text.front()) && !shape_.is_count(id) &&
           (shape_.variables[id].is_array() || !claim.is_aside) && relate("<=", number_term(0), subject) &&
           relate("<=", subject, number_term(claim.text.back() - '0'));
  }

  bool add_occurrence(const Claim& claim, int id) {
    const int step = shape_.step_of(id);
    const int block = shape_.rows_of(step);
    if (claim.options.size() > 1 || claim.options[0].text.size() != 1 || !shape_.variables[id].is_text)
      return false;
    // Of several rows, only a grid is meant as a whole.
    if (block != none &&
        (!shape_.steps[block].count || has_any(statement_.sentences[claim.sentence].words, "each|every") ||
         claim.terms[0].is_name()))
      return false;
    Term count = call("count", {variable_term(id), {Term::Kind::text, claim.options[0].text}});
    if (block != none) {
      count.parts[0].parts = {name_term("i")};
      count = call("sum", {call("for", {count, *shape_.steps[block].count})});
    }
    facts.push_back({.kind = Fact::Kind::require,
                     .term = call(">", {count, number_term(0)}),
                     .step = block == none ? step : shape_.end_of(block)});
    return true;
  }

  bool add_characters(const Claim& claim, int id, std::string characters) {
    facts.push_back({.kind = Fact::Kind::characters, .variable = id, .text = std::move(characters)});
    const bool is_one =
        seen_.variables[id].longest == 1 && (!claim.is_spelling || shape_.variables[id].is_array());
    return !is_one || shape_.variables[id].is_joined ||
           relate("=", call("len", {variable_term(id)}), number_term(1));
  }

  bool add_choices(const Claim& claim, const Term& subject) {
    const bool is_text = subject.is_variable() && shape_.variables[subject.variable].is_text;
    Term options = call("", {});
    std::string characters;
    bool are_characters = true;
    for (Term option : claim.options) {
      if (option.is("span")) {
        if (option.parts[0].text.size() != 1 || option.parts[1].text.size() != 1) return false;
        characters += spelt_out(option.parts[0].text + "-" + option.parts[1].text);
        for (Term& end : option.parts) end.kind = Term::Kind::number;
        option.text = "range";
      } else {
        const std::string text = option.kind == Term::Kind::call ? to_text(option) : option.text;
        // A copy from a browser does not tell the letter n from the variable.
        if (!is_text && !number_in(text)) return false;
        characters += text;
        are_characters &= text.size() == 1;
        option = {is_text ? Term::Kind::text : Term::Kind::number, text};
      }
      options.parts.push_back(std::move(option));
    }
    if (!is_text && options.parts.size() == 1 && options.parts[0].is("range"))
      return relate("<=", options.parts[0].parts[0], subject) &&
             relate("<=", subject, options.parts[0].parts[1]);
    if (!subject.is_variable() || !subject.parts.empty()) {
      Term any = call("||", {});
      for (const Term& option : options.parts) any.parts.push_back(call("=", {subject, option}));
      return any.parts.size() == 1 ? add_relation(facts, any.parts[0], shape_, seen_)
                                   : any.parts.size() == 2 && add_relation(facts, any, shape_, seen_);
    }
    if (is_text && are_characters) return add_characters(claim, subject.variable, characters);
    facts.push_back({Fact::Kind::options, subject.variable, std::move(options)});
    return true;
  }

  bool forbid_leading_zero(const Term& subject, const Claim& claim) {
    if (!subject.is_variable()) return false;
    const Variable& variable = shape_.variables[subject.variable];
    const bool is_digits = variable.is_array() && statement_.has_arguments;
    if (variable.is_text == variable.is_array() && !is_digits) return !variable.is_text || claim.is_aside;
    if (!variable.is_text && !is_digits) return true;
    const Term whole = variable_term(subject.variable);
    const Term first{Term::Kind::variable, "", {number_term(1)}, subject.variable};
    const Term is_short = call("<", {call("len", {whole}), number_term(2)});
    facts.push_back(
        {.kind = Fact::Kind::require,
         .term = call("||",
                      {is_short,
                       call("!=", {first, {variable.is_text ? Term::Kind::text : Term::Kind::number, "0"}})}),
         .step = shape_.step_of(subject.variable)});
    return true;
  }

  // "t is a subsequence of s"
  bool add_source(const Claim& claim, const std::vector<Term>& subjects) {
    const std::vector<Term> sources = bind_names(claim.options.front(), claim, shape_, statement_);
    if (subjects.size() != 1 || sources.size() != 1 || !subjects[0].is_variable() ||
        !sources[0].is_variable())
      return false;
    const Term source = variable_term(sources[0].variable);
    if (!shape_.variables[source.variable].is_text && !is_list(source.variable))
      return claim.text == "subset of" && add_trait({.text = "permutation"}, subjects);
    facts.push_back({Fact::Kind::trait, subjects[0].variable, call("", {source}), claim.text});
    const auto length_of = [&](int id) {
      return shape_.variables[id].count.value_or(call("len", {variable_term(id)}));
    };
    return claim.text != "subset of" ||
           relate("=", length_of(subjects[0].variable), length_of(source.variable));
  }

  bool is_list(int id) const {
    return shape_.variables[id].is_array() || shape_.rows_of(shape_.step_of(id)) != none;
  }

  bool add_trait(const Claim& claim, std::vector<Term> subjects) {
    if (claim.text.ends_with(" of")) return add_source(claim, subjects);
    const bool is_distinct = claim.text == "distinct";
    if (subjects.size() == 1 && subjects.front().is("tuple")) {
      const Term& row = subjects.front();
      const auto is_variable = [](const Term& part) { return part.is_variable(); };
      if (!is_distinct || row.parts.empty() || !std::all_of(row.parts.begin(), row.parts.end(), is_variable))
        return false;
      facts.push_back({Fact::Kind::block_trait, row.parts.front().variable, row, claim.text});
      return true;
    }
    if (subjects.empty() || !std::all_of(subjects.begin(), subjects.end(), [](const Term& one) {
          return one.is_variable() && one.parts.empty();
        }))
      return false;
    const int step = shape_.step_of(subjects.front().variable);
    const bool are_neighbours =
        subjects.size() > 1 && !shape_.variables[subjects.front().variable].is_array() &&
        (shape_.rows_of(step) == none || shape_.step_of(subjects.back().variable) == step);
    if (is_distinct && are_neighbours) return add_all_different(claim, subjects);
    // Whether two lists also differ from each other, the sentence does not tell.
    if (is_distinct && subjects.size() > 1) return false;
    for (const Term& subject : subjects) {
      const int id = subject.variable;
      if (!is_list(id) && is_one_of(claim.text, "distinct|permutation") && !shape_.variables[id].is_text)
        return false;
      facts.push_back({Fact::Kind::trait, id, call("", {}), claim.text});
      const auto length = shape_.list_length(id);
      if (claim.text == "balanced") add_characters(claim, id, "()");
      if (claim.text != "permutation" || !length) continue;
      const Number first = seen_.variables[id].lowest == 0 ? 0 : 1;
      facts.push_back(
          {.kind = Fact::Kind::lower, .variable = id, .term = number_term(first), .is_implied = true});
      facts.push_back(
          {.kind = Fact::Kind::upper, .variable = id, .term = plus(*length, first - 1), .is_implied = true});
    }
    return true;
  }

  bool add_all_different(const Claim& claim, const std::vector<Term>& subjects) {
    const int block = shape_.rows_of(shape_.step_of(subjects.front().variable));
    // "All points are distinct" names the rows, not their columns.
    const bool is_point = subjects.size() == 2 && claim.terms.front().is_variable() &&
                          has_any(statement_.sentences[claim.sentence].words,
                                  "points|coincide|location|square|cell|point|position");
    if (block != none && (is_point || (claim.terms.size() == 1 && !shape_.steps[block].alias.empty()))) {
      facts.push_back(
          {Fact::Kind::block_trait, subjects.front().variable, call("tuple", subjects), "distinct"});
      return true;
    }
    bool is_whole =
        subjects.size() < 8 &&
        (block == none || (subjects.size() == 2 && claim.terms.front().kind != Term::Kind::variable));
    for (std::size_t one = 0; one < subjects.size() && is_whole; ++one) {
      for (std::size_t other = 0; other < one; ++other)
        is_whole &=
            relate("!=", variable_term(subjects[other].variable), variable_term(subjects[one].variable));
    }
    return is_whole;
  }

  void imply_vertices(int id, const Term& edges) {
    const Number first =
        seen_.variables[id].lowest == 0 ||
                seen_.variables[std::min<int>(id + 1, shape_.steps[shape_.step_of(id)].variables.back())]
                        .lowest == 0
            ? 0
            : 1;
    for (int end = id; end < id + (shape_.variables[id].is_array() ? 1 : 2); ++end) {
      facts.push_back(
          {.kind = Fact::Kind::lower, .variable = end, .term = number_term(first), .is_implied = true});
      facts.push_back(
          {.kind = Fact::Kind::upper, .variable = end, .term = plus(edges, first), .is_implied = true});
    }
  }

  bool add_tree(const Claim& claim) {
    bool found = false;
    const auto is_one_less = [](const std::optional<Term>& count) {
      return count && count->is("-") && value_of(count->parts[1]) == 1;
    };
    for (int block = 0; block < std::ssize(shape_.steps); ++block) {
      const int id = endpoints_in(shape_, block);
      if (id == none || !is_one_less(shape_.steps[block].count)) continue;
      facts.push_back({.kind = Fact::Kind::graph, .variable = id, .text = "tree"});
      imply_vertices(id, *shape_.steps[block].count);
      found = true;
    }
    for (int id = 0; id < std::ssize(shape_.variables) && !found; ++id) {
      const Variable& variable = shape_.variables[id];
      if (variable.is_tree && claim.text != "tree")
        facts.push_back({Fact::Kind::trait, id, call("", {}), "strictly sorted"});
      found = variable.is_tree;
      if (found || variable.is_text || !is_list(id) || !is_one_less(shape_.list_length(id))) continue;
      facts.push_back({Fact::Kind::trait, id, call("", {}), "tree"});
      found = true;
    }
    return found;
  }

  bool add_graph(const Claim& claim) {
    if (claim.text.ends_with("tree")) return add_tree(claim);
    // People in a story sit in clockwise order too.
    if (claim.text.ends_with("clockwise") && statement_.sentences[claim.sentence].section == Section::story)
      return true;
    int chosen = none;
    for (int block = 0; block < std::ssize(shape_.steps); ++block) {
      const int id = endpoints_in(shape_, block);
      const bool is_nearer = id != none && shape_.variables[id].sentence == claim.sentence;
      if (chosen == none || is_nearer) chosen = id;
    }
    if (chosen == none) return claim.text == "directed";
    if (claim.text == "no loops") return relate("!=", variable_term(chosen), variable_term(chosen + 1));
    facts.push_back({.kind = Fact::Kind::graph, .variable = chosen, .text = claim.text});
    return true;
  }

  const Shape& shape_;
  const Observations& seen_;
  const Statement& statement_;
};

// "`#` is a wall and `.` is free" gives no class, but samples with just those characters leave no doubt.
void add_quoted_characters(Facts& facts, int id, const Seen& values, const Statement& statement) {
  for (const bool takes_story : {false, true}) {
    std::bitset<256> quoted;
    std::vector<int> sentences;
    for (int index = 0; index < std::ssize(statement.sentences); ++index) {
      const Sentence& sentence = statement.sentences[index];
      if (sentence.section >= Section::output || (sentence.section == Section::story && !takes_story))
        continue;
      std::bitset<256> own;
      const bool has_bits = has_any(sentence.words, "0") && !has_any(sentence.words, "<=|<");
      for (const Word& word : sentence.words) {
        if (word.text.size() == 1 && (word.kind == Word::Kind::quoted || (has_bits && word.is("0|1"))))
          own.set(static_cast<unsigned char>(word.text[0]));
      }
      if ((own & values.characters).none()) continue;
      quoted |= own;
      sentences.push_back(index);
    }
    if (quoted != values.characters || quoted.count() < 2) continue;
    Fact fact{.kind = Fact::Kind::characters, .variable = id, .sentence = sentences.front()};
    for (int byte = 0; byte < 256; ++byte) fact.text.append(quoted[byte] ? 1 : 0, static_cast<char>(byte));
    facts.push_back(std::move(fact));
    if (values.longest == 1)
      facts.push_back({.kind = Fact::Kind::upper,
                       .variable = id,
                       .term = number_term(1),
                       .is_implied = true,
                       .sentence = sentences.front()});
    return;
  }
}

// "n, the length of the string", if the samples bear it out.
void add_named_length(Facts& facts, int id, int length, const Shape& shape, const Statement& statement) {
  for (int index = 0; index < std::ssize(statement.sentences); ++index) {
    const Words words = statement.sentences[index].words;
    const auto is_it = [&](const Word& word) {
      return word.is_name() && word.text == shape.variables[length].base;
    };
    if (!has_any(words, "length|letters|characters|digits|symbols|columns|grid") ||
        std::none_of(words.begin(), words.end(), is_it))
      continue;
    for (const Fact::Kind kind : {Fact::Kind::lower, Fact::Kind::upper})
      facts.push_back({.kind = kind, .variable = id, .term = variable_term(length), .sentence = index});
    return;
  }
}

}  // namespace

int endpoints_in(const Shape& shape, int block) {
  if (shape.steps[block].kind != Step::Kind::open || shape.steps[block].is_tests ||
      shape.end_of(block) != block + 2)
    return none;
  const std::vector<int>& ids = shape.steps[block + 1].variables;
  const auto is_vertex = [&](int id) { return !shape.variables[id].count && !shape.variables[id].is_text; };
  return ids.size() >= 2 && is_vertex(ids[0]) && is_vertex(ids[1]) ? ids[0] : none;
}

Facts facts_of(Claims& claims, const Shape& shape, const Observations& seen, const Statement& statement) {
  Facts facts;
  std::vector<const Claim*> asides;
  for (const Claim& claim : claims.claims) {
    FactReader reader(shape, seen, statement);
    if (!reader.add(claim)) {
      const bool is_promise = claim.effect == Effect::trait || claim.effect == Effect::graph;
      if (claim.is_aside && is_promise)
        asides.push_back(&claim);
      else if (!claim.is_aside || claim.effect == Effect::holds)
        claims.unread.insert(claim.sentence);
    }
    for (Fact& fact : reader.facts) {
      if (claim.is_fallback && (fact.kind > Fact::Kind::upper || !value_of(fact.term))) continue;
      fact.is_implied |= claim.is_fallback;
      fact.sentence = claim.sentence;
      fact.is_aside = claim.is_aside;
      const auto same = std::find_if(facts.begin(), facts.end(), [&](const Fact& other) {
        return other.says_the_same(fact) && fact.kind != Fact::Kind::characters;
      });
      if (same == facts.end())
        facts.push_back(std::move(fact));
      else if (same->is_aside)
        *same = std::move(fact);
    }
  }
  for (const Claim* claim : asides) {
    const bool is_told =
        statement.sentences[claim->sentence].section == Section::story && !statement.templates.empty();
    const bool is_story = statement.sentences[claim->sentence].section == Section::story;
    const bool is_given = !is_story || has_any(statement.sentences[claim->sentence].words, "given");
    if (!is_told && is_given && std::none_of(facts.begin(), facts.end(), [&](const Fact& fact) {
          return fact.text.ends_with(claim->text);
        }))
      claims.unread.insert(claim->sentence);
  }
  for (int id = 0; id < std::ssize(shape.variables); ++id) {
    if (!shape.variables[id].is_text) continue;
    const auto is_told = [&](const Fact& fact) {
      return statement.sentences[fact.sentence].section == Section::story;
    };
    const auto has = [&](Fact::Kind kind, bool counts_story = true) {
      return std::any_of(facts.begin(), facts.end(), [&](const Fact& fact) {
        return fact.variable == id && fact.kind == kind && (counts_story || !is_told(fact));
      });
    };
    // The story may speak of other texts.
    if (has(Fact::Kind::characters, false))
      std::erase_if(facts, [&](const Fact& fact) {
        return fact.variable == id && fact.kind == Fact::Kind::characters && fact.is_aside && is_told(fact);
      });
    const Seen& values = seen.variables[id];
    const bool has_length =
        shape.variables[id].is_joined || std::any_of(facts.begin(), facts.end(), [&](const Fact& fact) {
          return fact.variable == id && fact.kind == Fact::Kind::upper && !fact.is_implied;
        });
    if (!has_length && values.longest > 1 && !values.as_long_as.empty() &&
        !shape.variables[values.as_long_as.back()].is_text)
      add_named_length(facts, id, values.as_long_as.back(), shape, statement);
    if (!has(Fact::Kind::characters) && !has(Fact::Kind::options))
      add_quoted_characters(facts, id, values, statement);
  }
  return facts;
}

}  // namespace judge::input::infer
