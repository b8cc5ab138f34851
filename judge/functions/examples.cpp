#include "functions/examples.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "base/text.hpp"
#include "functions/arguments.hpp"

namespace judge::functions {
namespace {

enum class Label { none, input, output, other };

/// Without the invisible characters of a web page, and the emphasis of its Markdown.
std::string plain_page(std::string_view page) {
  std::string text(page);
  const std::pair<const char*, const char*> changes[] = {{"\u00a0", " "},  {"\u200b", ""},  {"\ufeff", ""},
                                                         {"\r\n", "\n"},   {"\r", "\n"},    {"\uff1a", ":"},
                                                         {"\u201c", "\""}, {"\u201d", "\""}};
  for (const auto& [from, to] : changes) text = replace_all(text, from, to);
  return text;
}

/// Takes the label off the front of the line.
Label take_label(std::string_view& line) {
  const std::pair<std::string_view, Label> labels[] = {
      {"input", Label::input},   {"output", Label::output},     {"explanation", Label::other},
      {"example", Label::other}, {"constraints", Label::other}, {"输入", Label::input},
      {"输出", Label::output},   {"解释", Label::other},        {"示例", Label::other},
      {"提示", Label::other}};
  const auto skip = [](std::string_view text, std::string_view marks) {
    return text.substr(std::min(text.find_first_not_of(marks), text.size()));
  };
  const std::string_view text = skip(line, " \t*>#-");
  for (const auto& [word, label] : labels) {
    if (to_lower(text.substr(0, word.size())) != word) continue;
    std::string_view rest = skip(text.substr(word.size()), label == Label::other ? " \t*0123456789" : " \t*");
    if (!rest.empty() && rest[0] != ':' && rest[0] != '[') continue;
    line = skip(rest, ": \t*");
    return label;
  }
  return Label::none;
}

struct Section {
  Label label = Label::none;
  int line = 0;
  std::string text;
};

std::vector<Section> sections_of(const std::string& page) {
  std::vector<Section> sections(1);
  int number = 0;
  for (std::string_view line : split_lines(page)) {
    ++number;
    if (trim(line).starts_with("```")) continue;
    while (true) {
      const Label label = take_label(line);
      if (label != Label::none) sections.push_back({label, number});
      if (label == Label::other) continue;
      // A browser may copy an example as one line.
      const std::size_t next =
          sections.back().label == Label::input ? line.find("Output:") : std::string_view::npos;
      sections.back().text.append(line.substr(0, next)).append("\n");
      if (next == std::string_view::npos) break;
      line.remove_prefix(next);
    }
  }
  return sections;
}

std::optional<Value> value_on_page(std::string_view piece) {
  while (piece.size() > 1 && (piece.back() == '.' || piece.back() == ';')) piece.remove_suffix(1);
  if (auto value = parse_json(piece)) return value;
  const bool has_strings = piece.find('"') != std::string_view::npos;
  if (has_strings) return parse_json(replace_all(piece, "\n", ""));
  return parse_json(piece.find('\'') != std::string_view::npos ? replace_all(piece, "'", "\"")
                                                               : to_lower(piece));
}

std::vector<std::string_view> pieces_on_page(std::string& text) {
  if (trim(text).starts_with('`')) std::erase(text, '`');
  return split_values(text);
}

void read_input(std::string text, Example& example) {
  const std::vector<std::string_view> pieces = pieces_on_page(text);
  for (const std::string_view piece : pieces) {
    std::optional<Value> value = value_on_page(piece);
    if (!value) {
      example.unread = piece;
      return;
    }
    example.is_plainly_a_call |= value->is_array() || value->form == Value::Form::string;
    example.arguments.push_back(std::move(*value));
  }
  example.is_plainly_a_call |= names_its_arguments(text);
}

// Prose or a picture may follow the value without a label.
void read_output(std::string text, Example& example) {
  const std::string_view first_line = trim(text).substr(0, trim(text).find('\n'));
  example.has_more_output = first_line.find('=') != std::string_view::npos &&
                            std::isdigit(static_cast<unsigned char>(first_line[0])) != 0;
  const std::vector<std::string_view> pieces = pieces_on_page(text);
  if (pieces.empty()) return;
  example.result = value_on_page(pieces[0]);
  if (!example.result && example.unread.empty()) example.unread = pieces[0];
}

std::vector<std::string> sentences_of(std::string_view page) {
  const std::string text = replace_all(replace_all(to_lower(plain_page(page)), "*", ""), ". ", "\n");
  std::vector<std::string> sentences;
  for (const std::string_view line : split_lines(text)) {
    const std::vector<std::string_view> words = split_words(line);
    sentences.push_back(join({words.begin(), words.end()}, " "));
  }
  return sentences;
}

bool says_any_of(const std::string& sentence, std::initializer_list<std::string_view> phrases) {
  return std::any_of(phrases.begin(), phrases.end(),
                     [&](std::string_view phrase) { return sentence.find(phrase) != std::string::npos; });
}

bool speaks_of_any_order(const std::string& sentence) {
  return says_any_of(sentence, {"any order", "任意顺序"}) ||
         (says_any_of(sentence, {"order"}) &&
          says_any_of(sentence, {"not matter", "n't matter", "not important"}));
}

/// As permutations have: the order within a row is then what tells it from another.
bool has_rows_with_same_items(const Value& result) {
  std::set<std::multiset<std::string>> rows;
  for (const Value& row : result.items) {
    std::multiset<std::string> items;
    for (const Value& item : row.items) items.insert(to_json(item));
    rows.insert(std::move(items));
  }
  return rows.size() < result.items.size();
}

}  // namespace

std::vector<Example> read_examples(std::string_view page) {
  std::vector<Section> sections = sections_of(plain_page(page));
  std::vector<Example> examples;
  sections.emplace_back();
  for (std::size_t index = 0; index + 1 < sections.size(); ++index) {
    if (sections[index].label != Label::input) continue;
    Example& example = examples.emplace_back(Example{.line = sections[index].line});
    read_input(std::move(sections[index].text), example);
    if (sections[index + 1].label == Label::output) read_output(std::move(sections[index + 1].text), example);
  }
  return examples;
}

std::optional<compare::Mode> order_allowed_by(std::string_view page, const std::vector<Example>& examples) {
  bool is_any_order = false;
  bool are_rows_sets = false;
  for (const std::string& sentence : sentences_of(page)) {
    is_any_order |= speaks_of_any_order(sentence) &&
                    says_any_of(sentence, {"return", "answer", "output", "result", "返回"});
    are_rows_sets |= says_any_of(
        sentence, {"combinations", "subsets", "triplets", "quadruplets", "group the", "each group"});
  }
  bool has_list = false;
  for (const Example& example : examples) {
    if (!example.result || is_series_of_calls(example.arguments)) continue;
    has_list |= example.result->is_array();
    are_rows_sets &= example.result->items.empty() ||
                     (example.result->items[0].is_array() && !has_rows_with_same_items(*example.result));
  }
  if (!is_any_order || !has_list) return std::nullopt;
  return are_rows_sets ? compare::Mode::unordered_tokens : compare::Mode::unordered_lines;
}

std::string words_for_several_answers(std::string_view page) {
  // Outside a design problem, chance is what the answer is about, and not how it is chosen.
  const bool is_design = std::ranges::any_of(
      read_examples(page), [](const Example& each) { return is_series_of_calls(each.arguments); });
  for (const std::string& sentence : sentences_of(page)) {
    if (speaks_of_any_order(sentence) || says_any_of(sentence, {"within 10", "within `10"})) continue;
    const bool allows_others =
        says_any_of(sentence, {"return any", "find any", "construct any", "print any", "output any",
                               "any valid answer", "be accepted", "also accepted", "also a valid answer",
                               "also a correct answer", "another accepted"});
    const bool is_by_chance =
        says_any_of(sentence, {"random", "equal probability", "equally likely", "same probability"});
    if (allows_others || (is_design && is_by_chance)) return sentence;
  }
  return {};
}

}  // namespace judge::functions
