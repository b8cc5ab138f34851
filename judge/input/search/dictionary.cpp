#include "input/search/dictionary.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "base/text.hpp"

namespace judge::input {
namespace {

constexpr std::size_t most_entries = 400;
constexpr std::size_t longest_entry = 40;
constexpr std::size_t bytes_taken_from_a_text = 200;

template <typename Entry>
void add_entry(std::vector<Entry>& entries, Entry entry) {
  if (entries.size() < most_entries && std::find(entries.begin(), entries.end(), entry) == entries.end())
    entries.push_back(std::move(entry));
}

bool starts_with_digit(std::string_view text) { return !text.empty() && is_digit(text[0]); }

/// Digits, perhaps grouped as in 1'000 or 1_000.
Integer take_digits(std::string_view& text) {
  std::string digits;
  while (starts_with_digit(text)) {
    digits += text[0];
    text.remove_prefix(1);
    if ((text.starts_with('\'') || text.starts_with('_')) && starts_with_digit(text.substr(1)))
      text.remove_prefix(1);
  }
  return Integer::from_digits(std::string_view(digits).substr(0, longest_entry));
}

/// The number after `symbol`, if the two come next.
std::optional<Integer> take_operand(std::string_view& text, std::string_view symbol) {
  std::string_view rest = judge::trim(text);
  if (!rest.starts_with(symbol)) return std::nullopt;
  rest = judge::trim(rest.substr(symbol.size()));
  if (!starts_with_digit(rest)) return std::nullopt;
  text = rest;
  return take_digits(text);
}

Integer take_constant(std::string_view& text) {
  constexpr int highest_power = 64;
  const auto raised = [](const Integer& base, const Integer& exponent) {
    return power(base, std::min(exponent, Integer(highest_power)).small());
  };
  Integer digits = take_digits(text);
  text.remove_prefix(std::min(text.size(), text.find_first_not_of("uUlL")));
  Integer value;
  if (const auto zeros = take_operand(text, "e")) {
    value = digits * raised(10, *zeros);
  } else if (const auto exponent = take_operand(text, "**")) {
    value = raised(digits, *exponent);
  } else if (const auto bits = take_operand(text, "<<")) {
    value = digits * raised(2, *bits);
  } else {
    return digits;
  }
  return value + take_operand(text, "+").value_or(0);
}

}  // namespace

void Dictionary::add_source(std::string_view code) {
  for (std::string_view line : split_lines(code)) {
    if (judge::trim(line).starts_with("#include")) continue;
    for (bool in_name = false; !line.empty();) {
      const auto next = static_cast<unsigned char>(line[0]);
      const std::size_t closing =
          next == '"' || next == '\'' ? line.find(line[0], 1) : std::string_view::npos;
      if (starts_with_digit(line) && !in_name) {
        add_entry(numbers, take_constant(line));
      } else if (closing != std::string_view::npos) {
        add_text(replace_all(line.substr(1, closing - 1), "\\n", " "));
        line.remove_prefix(closing + 1);
      } else {
        in_name = std::isalnum(next) != 0 || next == '_';
        line.remove_prefix(1);
      }
    }
  }
}

void Dictionary::add_text(std::string_view text) {
  for (const std::string_view word : split_words(text.substr(0, bytes_taken_from_a_text))) {
    if (word.size() > longest_entry) continue;
    const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
    if (!digits.empty() && has_only_digits(digits))
      add_entry(numbers, Integer::from_digits(digits) * (digits.size() < word.size() ? -1 : 1));
    add_entry(words, std::string(word));
  }
}

}  // namespace judge::input
