#include <algorithm>
#include <cmath>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "input/infer/formula.hpp"
#include "input/infer/layout.hpp"
#include "input/level_order.hpp"

namespace judge::input::infer {
namespace {

constexpr int deepest_argument = 2;
constexpr Number most_columns = 6;

struct Argument {
  std::string text;
  bool is_text = false;
  bool is_list = false;
  std::vector<Argument> items;
};

using Example = std::vector<std::pair<std::string, Argument>>;

Argument take_argument(std::string_view& text, int depth) {
  const auto skip_commas = [&] {
    text.remove_prefix(std::min(text.find_first_not_of(", \n\t\r"), text.size()));
  };
  skip_commas();
  Argument value{.is_text = text.starts_with('"') || text.starts_with('\''),
                 .is_list = text.starts_with('[')};
  if (value.is_list) {
    if (depth == deepest_argument)
      throw Error("an argument has lists three deep, which is too many for a draft");
    text.remove_prefix(1);
    for (skip_commas(); !text.empty() && text.front() != ']'; skip_commas())
      value.items.push_back(take_argument(text, depth + 1));
    text.remove_prefix(text.empty() ? 0 : 1);
  } else if (value.is_text) {
    std::size_t end = 1;
    for (; end < text.size() && text[end] != text.front(); ++end) {
      if (text[end] == '\\' && end + 1 < text.size()) ++end;
      value.text += text[end];
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  } else {
    value.text = text.substr(0, std::max<std::size_t>(1, text.find_first_of(",] \n\t\r")));
    text.remove_prefix(value.text.size());
    if (is_one_of(value.text, "true|false")) value.text = value.text == "true" ? "1" : "0";
  }
  return value;
}

Example example_of(std::string_view text) {
  Example example;
  for (std::size_t sign = 0;
       (sign = text.find('=')) != std::string_view::npos && example.size() < most_variables / 10;) {
    const std::string_view before = trim(text.substr(0, sign));
    // The statement's names have lost their underscores too, which would make subscripts.
    const std::string name = replace_all(before.substr(before.find_last_of(", \n") + 1), "_", "");
    text.remove_prefix(sign + 1);
    example.emplace_back(name, take_argument(text, 0));
  }
  return example;
}

struct Parameter {
  std::string name;
  int rank = 0;
  bool is_text = false;
  bool has_null = false;
  std::size_t longest_text = 0;
  std::set<std::size_t> row_lengths;
  bool is_ragged = false;  ///< In one example.

  void note(const Argument& value, int depth) {
    rank = std::max(rank, depth + (value.is_list ? 1 : 0));
    is_text |= value.is_text;
    has_null |= !value.is_text && value.text == "null";
    longest_text = std::max(longest_text, value.text.size());
    if (value.is_list && depth == 1) row_lengths.insert(value.items.size());
    for (const Argument& item : value.items) {
      is_ragged |= item.items.size() != value.items.front().items.size();
      note(item, depth + 1);
    }
  }
};

/// Where a variable's value is in an example.
struct Source {
  std::size_t parameter = 0;
  int length_depth = none;  ///< It is the length of the argument (0) or of its rows (1).
  int column = none;
  Term length = name_term("");  ///< In the variable: 2*n.
};

Term length_of(const std::string& name, int depth) {
  Term list = name_term(name);
  list.parts.resize(depth, name_term("i"));
  return call("len", {list});
}

class ArgumentReader {
 public:
  /// Takes the sizes from the sections that come after `ignored` or, if that is none, from all.
  ArgumentReader(const Statement& statement, const std::vector<std::string>& texts,
                 std::optional<Section> ignored) {
    for (const std::string& text : texts) examples_.push_back(example_of(text));
    for (const auto& [name, value] : examples_.front()) parameters_.push_back({name});
    for (const Example& example : examples_) {
      if (example.size() != parameters_.size() || example.empty())
        throw Error("the examples do not have the same arguments");
      for (std::size_t index = 0; index < example.size(); ++index)
        parameters_[index].note(example[index].second, 0);
    }
    for (const Sentence& sentence : statement.sentences) {
      const std::size_t known = equalities_.size();
      if (sentence.words.size() <= most_sentence_words) read_equalities(sentence);
      if (sentence.section <= ignored) equalities_.resize(known);
      for (const Word& word :
           sentence.text.find("1-indexed") != std::string::npos ? Words(sentence.words) : Words())
        counted_from_one_.insert(word.text);
      has_binary_tree_ |= to_lower(sentence.text).find("binary") != std::string::npos &&
                          has_any(sentence.words, "tree|trees");
    }
  }

  ArgumentLayout read() {
    // Sizes come first, since the other bounds are written in them.
    const auto order_of = [](const Parameter& one) {
      return one.rank > 0 ? 3 : one.is_text ? 2 : is_one_of(one.name, "n|m") ? 0 : 4;
    };
    for (const int order : {0, 1, 2, 4, 3}) {
      for (std::size_t index = 0; index < parameters_.size(); ++index) {
        if (order == 1) add_sizes(index);
        if (order == order_of(parameters_[index])) add_parameter(index);
      }
    }
    std::vector<std::string> texts;
    texts.reserve(examples_.size());
    for (const Example& example : examples_) texts.push_back(text_of(example));
    return {std::move(shape_), std::move(texts)};
  }

 private:
  static Term canonical(const Term& term) {
    return term.is("len") && term.parts[0].is_name()
               ? length_of(term.parts[0].text, static_cast<int>(term.parts[0].parts.size()))
               : term;
  }

  const Parameter* parameter_named(std::string_view name) const {
    const auto found = std::find_if(parameters_.begin(), parameters_.end(),
                                    [&](const Parameter& one) { return one.name == name; });
    return found == parameters_.end() ? nullptr : &*found;
  }

  void read_equalities(const Sentence& sentence) {
    const Words words = sentence.words;
    const Parameter* last = nullptr;
    std::optional<std::pair<Term, Term>> sides;
    for (std::size_t at = 0; at < words.size() && equalities_.size() < most_variables; ++at) {
      if (const auto formula = parse_formula(words, at)) {
        for (const Term& term : formula->terms) {
          if (!term.is("=")) continue;
          if (term.parts[1].is("row") && term.parts[0].parts.size() == 1)
            rows_.emplace(term.parts[0].text, term.parts[1].parts);
          else if (sentence.section == Section::constraints)
            equalities_.emplace_back(canonical(term.parts[0]), canonical(term.parts[1]));
        }
        at = formula->end - 1;
      } else if (at + 2 < words.size() && words[at + 1].is("x|*") && words[at].kind != Word::Kind::english) {
        const auto side = [&](const Word& word) {
          return Term{word.is_name() ? Term::Kind::name : Term::Kind::number, word.text};
        };
        if (!sides) sides = {side(words[at]), side(words[at + 2])};
      } else if (const Parameter* named = words[at].is_name() ? parameter_named(words[at].text) : nullptr;
                 named != nullptr && named->rank + named->is_text > 0) {
        last = named;
      } else if (last != nullptr && words[at].is("length|size") && words[at - 1].is("of") &&
                 has_any(words, "given")) {
        const auto size = parse_term(words, at + 1);
        if (size && !(size->end < words.size() && words[size->end].is("x")))
          equalities_.emplace_back(length_of(last->name, 0), size->terms.front());
      }
      if (sides && last != nullptr && last->rank == 2 && has_any(words, "given")) {
        equalities_.emplace_back(length_of(last->name, 0), sides->first);
        equalities_.emplace_back(length_of(last->name, 1), sides->second);
        sides.reset();
      }
    }
  }

  // All that the statement equates with it, itself first.
  std::vector<Term> equals_of(const Term& length) const {
    std::vector<Term> equals = {length};
    for (std::size_t done = 0; done < equals.size(); ++done) {
      if (value_of(equals[done])) continue;
      for (const auto& [left, right] : equalities_) {
        const Term* other = left == equals[done] ? &right : right == equals[done] ? &left : nullptr;
        if (other != nullptr && std::find(equals.begin(), equals.end(), *other) == equals.end())
          equals.push_back(*other);
      }
    }
    return equals;
  }

  int add(Variable variable, Source source) {
    sources_.push_back(std::move(source));
    return shape_.add(std::move(variable));
  }

  bool is_known(const std::string& name) const {
    return std::any_of(shape_.variables.begin(), shape_.variables.end(),
                       [&](const Variable& one) { return one.base == name; });
  }

  // Nothing for a length that is its text's or its row's own.
  std::optional<Term> size_of(std::size_t index, int depth) {
    const Parameter& parameter = parameters_[index];
    const std::vector<Term> equals = equals_of(length_of(parameter.name, depth));
    std::string name;
    Term length = name_term("");
    for (const Term& term : equals) {
      if (const auto known = sizes_.find(to_text(term)); known != sizes_.end()) return known->second;
      if (term.is("len") || any_part(term, [](const Term& part) { return part.is("len"); })) continue;
      const Parameter* given = term.is_name() ? parameter_named(term.text) : nullptr;
      if (given != nullptr && given->rank == 0 && !given->is_text) add_parameter(given - parameters_.data());
      if (auto count = shape_.count_from(term); count && count->kind != Term::Kind::index) return count;
      const Term& letter = term.is("*") && value_of(term.parts[0])       ? term.parts[1]
                           : term.is("*|+|-") && value_of(term.parts[1]) ? term.parts[0]
                                                                         : term;
      if (!letter.is_name() || !letter.parts.empty() || parameter_named(letter.text) != nullptr) continue;
      if (name.empty() || term.is_name()) std::tie(name, length) = std::pair(letter.text, term);
    }
    const bool is_own =
        depth == parameter.rank || (depth == 1 && (parameter.is_ragged || rows_.contains(parameter.name)));
    if (is_own && name.empty() && equals.size() == 1) return std::nullopt;
    if (name.empty())
      name =
          !is_known("n") && !is_mentioned("n") ? "n" : parameter.name + (depth == 0 ? "_length" : "_width");
    shape_.add_line();
    const Term letter = variable_term(add({.base = name}, {index, depth, none, length}));
    const Term size = replaced(
        length, [&](const Term& part) { return part.is_name() ? std::optional(letter) : std::nullopt; });
    for (const Term& term : equals) sizes_.emplace(to_text(term), size);
    return size;
  }

  bool is_mentioned(const std::string& name) const {
    const auto has_it = [&](const Term& term) {
      return any_part(term, [&](const Term& part) { return part.text == name; });
    };
    return parameter_named(name) != nullptr ||
           std::any_of(equalities_.begin(), equalities_.end(),
                       [&](const auto& pair) { return has_it(pair.first) || has_it(pair.second); });
  }

  void add_sizes(std::size_t index) {
    const Parameter& parameter = parameters_[index];
    for (int depth = 0; depth < std::min(2, parameter.rank + (parameter.is_text ? 1 : 0)); ++depth)
      size_of(index, depth);
  }

  void add_tree(std::size_t index, const std::optional<Term>& count) {
    for (Example& example : examples_) {
      std::vector<Argument>& nodes = example[index].second.items;
      std::vector<std::string> levels;
      levels.reserve(nodes.size());
      for (const Argument& node : nodes) levels.push_back(node.text);
      nodes.clear();
      for (const NodeRow& row : rows_of_tree(levels))
        nodes.push_back({.items = {{row.value}, {std::to_string(row.depth)}}});
    }
    const std::string& name = parameters_[index].name;
    shape_.open(count, 0);
    shape_.steps.back().alias = name;
    shape_.add_line();
    add({.base = name, .subscripts = {"", "value"}, .is_tree = true, .holds_nodes = true}, {index, none, 0});
    add({.base = name + "_", .subscripts = {"", "depth"}, .is_depth = true}, {index, none, 1});
    shape_.close();
  }

  void add_parameter(std::size_t index) {
    const Parameter& parameter = parameters_[index];
    if (is_known(parameter.name)) return;
    Variable variable{
        .base = parameter.name,
        .is_text = parameter.is_text,
        .first =
            parameter.rank == 1 && !parameter.is_text && counted_from_one_.contains(parameter.name) ? 1 : 0};
    const bool is_row_of_characters = parameter.is_text && parameter.longest_text == 1 && parameter.rank == 2;
    const int levels = parameter.rank + (parameter.is_text && parameter.rank < 2 ? 1 : 0);
    variable.subscripts.resize(parameter.rank);
    if (levels > 0) variable.count = size_of(index, levels - 1);
    variable.takes_line = parameter.is_text && (parameter.rank < 2 || is_row_of_characters);
    variable.is_joined = variable.takes_line && variable.count;
    if (levels == 1 && !parameter.is_text &&
        (parameter.has_null || parameter.name.starts_with("root") ||
         (has_binary_tree_ && parameter.name.size() == 1)))
      return add_tree(index, variable.count);
    variable.holds_nodes =
        parameter.name.starts_with("head") || is_one_of(parameter.name, "l1|l2|list1|list2");
    if (levels == 2) shape_.open(size_of(index, 0), 0);
    const auto row = rows_.find(parameter.name);
    const bool has_columns = parameter.rank == 2 && !parameter.is_text && parameter.row_lengths.size() == 1 &&
                             *parameter.row_lengths.begin() <= most_columns &&
                             (row != rows_.end() || (variable.count && value_of(*variable.count) &&
                                                     shape_.steps.back().count != variable.count));
    if (has_columns) shape_.steps.back().alias = parameter.name;
    shape_.add_line();
    for (int column = 0; has_columns && column < static_cast<int>(*parameter.row_lengths.begin()); ++column) {
      const bool is_named =
          row != rows_.end() && column < std::ssize(row->second) && row->second[column].is_name();
      add({.base = parameter.name,
           .subscripts = {"", std::to_string(column)},
           .alias = is_named ? row->second[column].text : "",
           .first = 0},
          {index, none, column});
    }
    if (!has_columns) {
      if (levels == 2 && !variable.count && !variable.takes_line)
        variable.count = variable_term(add({.base = parameter.name + "_width"}, {index, 1}));
      add(std::move(variable), {index});
    }
    if (levels == 2) shape_.close();
  }

  std::string text_of(int id, const Example& example, std::size_t row) const {
    const Source& source = sources_[id];
    const Argument* value = &example[source.parameter].second;
    const bool is_in_rows = source.length_depth == 1 || shape_.block_of(shape_.step_of(id)) != none;
    if (is_in_rows && row >= value->items.size()) return "1";
    if (is_in_rows) value = &value->items[row];
    if (source.column != none && source.column < std::ssize(value->items))
      value = &value->items[source.column];
    std::vector<std::string> words;
    words.reserve(value->items.size());
    for (const Argument& item : value->items) words.push_back(item.text);
    if (source.length_depth != none) {
      const auto length_at = [&](Number size) {
        return value_of(source.length, [&](const Term&) { return size; }).value_or(0);
      };
      const auto length = static_cast<Number>(value->is_list ? words.size() : value->text.size());
      return std::to_string(
          std::llround((length - length_at(0)) / std::max<Number>(1, length_at(1) - length_at(0))));
    }
    const bool is_text = shape_.variables[id].takes_line;
    const std::string text = value->is_list ? join(words, is_text ? "" : " ") : value->text;
    return is_text && trim(text).empty() ? std::string(empty_text) : text;
  }

  std::string text_of(const Example& example) const {
    std::string text;
    for (int at = 0; at < std::ssize(shape_.steps); ++at) {
      const std::vector<int>& ids = shape_.steps[at].variables;
      if (ids.empty()) continue;
      const std::size_t rows =
          shape_.block_of(at) == none ? 1 : example[sources_[ids.back()].parameter].second.items.size();
      for (std::size_t row = 0; row < rows; ++row) {
        for (const int id : ids) text.append(text_of(id, example, row)).append(id == ids.back() ? "\n" : " ");
      }
    }
    return text;
  }

  std::vector<Example> examples_;
  std::vector<Parameter> parameters_;
  std::vector<std::pair<Term, Term>> equalities_;
  std::map<std::string, std::vector<Term>> rows_;  ///< edges[i] = [u, v]
  std::map<std::string, Term> sizes_;
  std::set<std::string> counted_from_one_;
  bool has_binary_tree_ = false;
  Shape shape_;
  std::vector<Source> sources_;
};

}  // namespace

ArgumentLayout layout_of_arguments(const Statement& statement, const std::vector<std::string>& examples) {
  for (const auto ignored :
       {std::optional<Section>(), std::optional(Section::story), std::optional(Section::notes)}) {
    ArgumentLayout layout = ArgumentReader(statement, examples, ignored).read();
    const auto fits = [&](const std::string& text) {
      return match(layout.shape, SampleLines(text)).kind == Match::Kind::whole;
    };
    if (std::all_of(layout.samples.begin(), layout.samples.end(), fits)) return layout;
  }
  throw Error("found no description for these arguments",
              "write it yourself, and pass it with --input-format");
}

}  // namespace judge::input::infer
