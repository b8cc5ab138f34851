#include <algorithm>
#include <functional>
#include <map>

#include "input/infer/formula.hpp"
#include "input/infer/layout.hpp"

namespace judge::input::infer {
namespace {

/// A query's form: its first word, and its names.
struct Form {
  std::string literal;
  std::vector<Term> names;
  int sentence = none;
  std::size_t end = 0;
};

std::optional<Form> form_at(Words words, int sentence) {
  if (words.empty()) return std::nullopt;
  Form form{.literal = words.front().text, .sentence = sentence, .end = 1};
  const bool is_type = form.literal.empty() ? false
                       : words.front().kind == Word::Kind::number
                           ? form.literal.size() == 1
                           : form.literal.find(' ') == std::string::npos;
  if (!is_type || words.front().is("(|[|{")) return std::nullopt;
  while (const auto name = form.end < words.size() && words[form.end].follows_space
                               ? parse_reference(words, form.end)
                               : std::nullopt) {
    form.names.push_back(name->terms.front());
    form.end = name->end;
  }
  return form;
}

std::optional<Form> quoted_form(const Word& quoted, int sentence) {
  std::vector<Word> words = words_of(quoted.text);
  for (Word& word : words) {
    if (word.kind == Word::Kind::english && word.text.size() <= 5) word.kind = Word::Kind::name;
  }
  const auto form = form_at(words, sentence);
  return form && form->end == words.size() ? form : std::nullopt;
}

std::vector<Form> forms_in(const Sentence& sentence, int index) {
  const Words words = sentence.words;
  std::vector<Form> forms;
  bool has_names = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool is_start = at == 0 || words[at - 1].is(":|\"");
    std::optional<Form> form =
        words[at].kind == Word::Kind::quoted ? quoted_form(words[at], index) : std::nullopt;
    const bool may_start = words[at].kind == Word::Kind::quoted || words[at].kind == Word::Kind::number ||
                           words[at].is("+|-|?|!");
    if ((!form || form->names.empty()) && may_start && (is_start || words[at - 1].is("form|format|as|or"))) {
      form = form_at(words.subspan(at), index);
      if (form && at + form->end < words.size() && !words[at + form->end].is(":|--|-|(|,|\"|or") &&
          form->names.empty())
        form.reset();
      if (form && at + form->end < words.size() && words[at + form->end].is_comparison()) form.reset();
    }
    if (!form) continue;
    has_names |= !form->names.empty() || is_start;
    forms.push_back(std::move(*form));
  }
  return has_names ? forms : std::vector<Form>();
}

std::vector<Form> forms_of(const Statement& statement) {
  std::vector<Form> forms;
  const auto add = [&](const Form& form) {
    const auto same = std::find_if(forms.begin(), forms.end(),
                                   [&](const Form& other) { return other.literal == form.literal; });
    if (same == forms.end() && forms.size() < 20)
      forms.push_back(form);
    else if (same != forms.end() && same->names.empty())
      *same = form;
  };
  for (const Template& lines : statement.templates) {
    for (const auto& line : lines) {
      const bool is_quoted = line.size() == 1 && line.front().kind == Word::Kind::quoted;
      const auto form = is_quoted ? quoted_form(line.front(), none) : form_at(line, none);
      if (form && is_form_line(line)) add(*form);
    }
  }
  for (const Section section : {Section::input, Section::story}) {
    if (forms.size() > 1) break;
    for (int index = 0; index < std::ssize(statement.sentences); ++index) {
      if (statement.sentences[index].section != section) continue;
      for (const Form& form : forms_in(statement.sentences[index], section == Section::input ? index : none))
        add(form);
    }
  }
  // Other words in quotes, such as the answers, are no forms where those are numbered.
  const auto is_numbered = [](const Form& form) { return is_digit(form.literal.front()); };
  const bool has_names =
      std::any_of(forms.begin(), forms.end(), [](const Form& form) { return !form.names.empty(); });
  if (!has_names || std::count_if(forms.begin(), forms.end(), is_numbered) > 1)
    std::erase_if(forms, std::not_fn(is_numbered));
  return forms;
}

// "followed by two integers x and y"
std::vector<Term> names_after_noun(Words words) {
  std::vector<Term> names;
  for (std::size_t at = 1; at < words.size() && names.empty() && !words[at].is("if|when|(|;"); ++at) {
    if (!words[at - 1].is("integer|integers|numbers|by") ||
        !has_any(words.first(at), "follow|follows|followed|given|contains"))
      continue;
    for (std::size_t next = at; const auto name = parse_reference(words, next);) {
      names.push_back(name->terms.front());
      for (next = name->end; next < words.size() && words[next].is(",|and");) ++next;
    }
  }
  return names;
}

// "If t_i = 1, then 1 <= x_i <= n" makes forms of a line that starts with t_i.
std::vector<Form> forms_by_type(const Statement& statement, const Shape& shape, const std::vector<int>& ids) {
  Form plain{.sentence = shape.variables[ids.front()].sentence};
  for (const int id : std::span(ids).subspan(1)) {
    if (shape.variables[id].count) return {};
    plain.names.push_back(name_term(shape.variables[id].base));
    for (const std::string& subscript : shape.variables[id].subscripts)
      plain.names.back().parts.push_back(name_term(subscript.empty() ? "i" : subscript));
  }
  std::map<std::string, Form> forms;
  bool do_differ = false;
  for (int index = 0; index < std::ssize(statement.sentences); ++index) {
    const Sentence& sentence = statement.sentences[index];
    const Words words = sentence.words;
    if ((sentence.section != Section::input && sentence.section != Section::constraints) ||
        words.size() > most_sentence_words)
      continue;
    for (std::size_t at = 1; at < words.size(); ++at) {
      const auto formula =
          words[at].text == shape.variables[ids.front()].base ? parse_formula(words, at) : std::nullopt;
      const Term said = formula ? formula->terms.front() : Term();
      const Number type =
          said.is("=|<=") && said.parts[0].is_name() ? value_of(said.parts[1]).value_or(-1) : -1;
      if (!(type >= 0 && type < 10)) continue;
      for (int other = 1; said.is("<=") && other <= type; ++other)
        forms.emplace(std::to_string(other), plain);
      if (!said.is("=") || !words[at - 1].is("if|when")) continue;
      const std::vector<Term> names = names_after_noun(words.subspan(formula->end));
      do_differ |= !names.empty() || has_any(words.subspan(formula->end), "<|<=");
      forms.emplace(to_text(said.parts[1]), plain);
      if (!names.empty()) forms[to_text(said.parts[1])] = {.names = names, .sentence = index};
    }
  }
  std::vector<Form> list;
  for (auto& [literal, form] : forms) {
    form.literal = literal;
    if (do_differ) list.push_back(form);
  }
  return list;
}

}  // namespace

std::optional<Shape> with_query_forms(const Shape& shape, const Statement& statement) {
  const auto block = std::find_if(shape.steps.rbegin(), shape.steps.rend(),
                                  [](const Step& step) { return step.kind == Step::Kind::open; });
  if (block == shape.steps.rend()) return std::nullopt;
  Shape result{.steps = {shape.steps.begin(), block.base()}};
  const std::vector<int> row = block == shape.steps.rbegin() ? std::vector<int>() : block.base()->variables;
  std::vector<Form> forms = row.empty() ? std::vector<Form>() : forms_by_type(statement, shape, row);
  if (forms.size() > 1)
    result.type_name = shape.variables[row.front()].base;
  else
    forms = forms_of(statement);
  if (forms.size() < 2) return std::nullopt;
  result.steps.back().is_tests = false;
  for (const Step& step : result.steps) {
    for (const int id : step.variables) result.variables.push_back(shape.variables[id]);
  }
  for (const Form& form : forms) {
    result.steps.push_back({.kind = Step::Kind::form, .literal = form.literal});
    for (const Term& name : form.names) {
      if (result.variables.size() >= most_variables) return std::nullopt;
      result.variables[result.add(variable_for(name, result))].sentence = form.sentence;
    }
  }
  while (result.block_of(static_cast<int>(result.steps.size())) != none) result.close();
  return result;
}

}  // namespace judge::input::infer
