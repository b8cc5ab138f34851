#include "formats/loose/file_name.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace judge::formats {
namespace {

constexpr std::array<std::string_view, 3> input_words = {"in", "input", "inp"};
constexpr std::array<std::string_view, 8> answer_words = {"ans", "answer", "expected", "exp",
                                                          "out", "output", "ok",       "sol"};
constexpr std::string_view name_separators = "._- ";
constexpr std::string_view lower_case_letters = "abcdefghijklmnopqrstuvwxyz";

std::string_view without_separators(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(name_separators), text.size()));
  return text.substr(0, text.find_last_not_of(name_separators) + 1);
}

// Whether "...WORD`after`" can end a test file's name, unlike "input.cpp" or "1.in.bak".
bool is_data_ending(std::string_view after) {
  const std::size_t dot = after.rfind('.');
  const std::string_view extension = dot == std::string_view::npos ? "" : after.substr(dot + 1);
  return extension.empty() || extension == "dat" || has_only_digits(extension.substr(0, 1));
}

std::optional<TestFileName> marked_by(std::string_view word, std::string_view before,
                                      std::string_view after) {
  const bool is_numbered =
      before.empty() && after.size() > 1 && after[0] == '.' && has_only_digits(after.substr(1));
  if (is_numbered && word.size() == 1) word = word == "i" ? "in" : word == "o" ? "out" : word;
  TestFileName result;
  if (std::find(input_words.begin(), input_words.end(), word) == input_words.end()) {
    result.role = TestFileName::Role::answer;
    result.rank =
        static_cast<int>(std::find(answer_words.begin(), answer_words.end(), word) - answer_words.begin());
    if (result.rank == std::ssize(answer_words)) return std::nullopt;
  }
  const std::string_view head = without_separators(before);
  const std::string_view tail = without_separators(after);
  result.name = std::string(head) + (head.empty() || tail.empty() ? "" : "-") + std::string(tail);
  result.pattern = std::string(before) + "/" + std::string(after);
  result.certain =
      has_only_digits(tail) && (before.ends_with('.') || (has_only_digits(head) && !result.name.empty()));
  result.has_long_word = word.size() > 3;
  if (result.name.empty()) result.name = "input";
  return result;
}

}  // namespace

std::optional<TestFileName> read_test_file_name(std::string_view file_name) {
  std::string lower = to_lower(file_name);
  const bool is_text = lower.ends_with(".txt");
  if (is_text) lower.resize(lower.size() - 4);
  file_name = file_name.substr(0, lower.size());

  // Polygon: 01 and 01.a.
  const bool is_answer = lower.ends_with(".a");
  const std::string number = lower.substr(0, lower.size() - (is_answer ? 2 : 0));
  if (!number.empty() && has_only_digits(number)) {
    return TestFileName{is_answer ? TestFileName::Role::answer : TestFileName::Role::input,
                        number,
                        number,
                        0,
                        false,
                        false,
                        is_text};
  }
  // The last word that marks a role counts, so that "in-order.out" is an answer.
  for (std::size_t end = lower.size(); end > 0;) {
    const std::size_t last = lower.find_last_of(lower_case_letters, end - 1);
    if (last == std::string::npos) break;
    const std::size_t start = lower.find_last_not_of(lower_case_letters, last) + 1;
    auto result = marked_by(lower.substr(start, last + 1 - start), file_name.substr(0, start),
                            file_name.substr(last + 1));
    if (result) result->is_text = is_text;
    if (result) return is_text || is_data_ending(lower.substr(last + 1)) ? result : std::nullopt;
    end = start;
  }
  return std::nullopt;
}

}  // namespace judge::formats
