#include "functions/result_text.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace judge::functions {
namespace {

struct TruthWords {
  std::string_view yes;
  std::string_view no;
};

constexpr std::array<TruthWords, 7> truth_words{{{"true", "false"},
                                                 {"True", "False"},
                                                 {"TRUE", "FALSE"},
                                                 {"yes", "no"},
                                                 {"Yes", "No"},
                                                 {"YES", "NO"},
                                                 {"1", "0"}}};

struct PlainStyle {
  TruthWords truth = truth_words.front();
  std::string_view separator = " ";  ///< Within the innermost arrays.
};

PlainStyle style_following(std::string_view model, Type type) {
  const std::vector<std::string_view> words = split_words(model);
  const bool column = words.size() > 1 && split_lines(trim(model)).size() == words.size();
  const bool nodes = type.kind == Kind::list_node || type.kind == Kind::tree_node;
  const int depth = type.depth + (nodes ? 1 : 0);
  const auto is_letter = [](std::string_view word) { return utf8_length(word) == word.size(); };

  PlainStyle style;
  for (const TruthWords& pair : truth_words) {
    if (!words.empty() && (words.front() == pair.yes || words.front() == pair.no)) style.truth = pair;
  }
  if (depth == 1 && (column || type.kind == Kind::string)) style.separator = "\n";
  if (type.kind == Kind::character &&
      (words.size() < 2 || !std::all_of(words.begin(), words.end(), is_letter))) {
    style.separator = "";
  }
  return style;
}

void append_plain(std::string& text, const Value& value, const PlainStyle& style) {
  if (value.form == Value::Form::boolean) {
    text += value.text == "true" ? style.truth.yes : style.truth.no;
    return;
  }
  text += value.text;
  for (const Value& item : value.items) {
    if (&item != value.items.data()) text += item.is_array() ? "\n" : style.separator;
    append_plain(text, item, style);
  }
}

bool has_reals(Type type, const compare::Options& options) {
  return type.kind == Kind::real || (type.kind == Kind::any && options.tolerance);
}

bool is_in_any_order(Type type, compare::Mode mode) {
  return type.depth > 0 &&
         (mode == compare::Mode::unordered_lines || mode == compare::Mode::unordered_tokens);
}

}  // namespace

std::string plain_text(const Value& result, Type type, std::string_view model) {
  std::string text;
  append_plain(text, result, style_following(model, type));
  return text + "\n";
}

compare::Options exact_options(Type type, compare::Options wanted) {
  const bool textual = type.kind == Kind::string || type.kind == Kind::character || type.kind == Kind::any;
  if (!has_reals(type, wanted)) wanted.tolerance.reset();
  if (is_in_any_order(type, wanted.mode)) {
    wanted.mode = compare::Mode::unordered_lines;
  } else {
    wanted.mode = textual ? compare::Mode::lines : compare::Mode::tokens;
  }
  return wanted;
}

std::string exact_text(Value result, Type type, const compare::Options& wanted) {
  // A tolerance applies only to numbers that stand alone.
  const std::string_view gap = has_reals(type, wanted) ? " " : "";
  // With a line for each result of a class, the line of a difference is the number of its call.
  if (!is_in_any_order(type, wanted.mode) && type != Type{Kind::any, 1}) return to_json(result, gap) + "\n";

  std::string lines;
  for (Value& item : result.items) {
    if (wanted.mode == compare::Mode::unordered_tokens && type.depth > 1) {
      std::sort(item.items.begin(), item.items.end(),
                [](const Value& left, const Value& right) { return to_json(left) < to_json(right); });
    }
    lines += to_json(item, gap) + "\n";
  }
  return lines;
}

}  // namespace judge::functions
