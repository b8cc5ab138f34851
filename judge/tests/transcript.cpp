#include "tests/transcript.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace judge::test {
namespace {

/// A number before one of these depends on the machine.
constexpr std::array<std::string_view, 8> units = {"us", "ms", "s", "min", "B", "KiB", "MiB", "GiB"};
constexpr std::array<std::string_view, 6> tallies = {"input", "inputs", "run", "runs", "step", "steps"};

bool is_figure(std::string_view word) {
  return word.find_first_of("0123456789") != std::string_view::npos &&
         word.find_first_not_of("0123456789.,(<>") == std::string_view::npos;
}

/// The words, each with a blank on both sides, and a mark in place of each that may vary.
std::string steady_words(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  std::string steady;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string_view word = words[index];
    const std::string_view next = index + 1 < words.size() ? words[index + 1] : "";
    const std::string_view noun = next.substr(0, next.find_first_of(",.:;)"));
    const auto is_among = [&](const auto& nouns) { return std::count(nouns.begin(), nouns.end(), noun) > 0; };
    steady += ' ';
    if (is_figure(word) && (is_among(units) || is_among(tallies))) {
      steady += is_among(units) ? "<amount>" : "<count>";
      ++index;
    } else if (word.ends_with('%') || word.ends_with("%)")) {
      steady += "<share>";
    } else {
      steady += word.find("cache/") == std::string_view::npos ? word : "<cached>";
    }
    steady += ' ';
  }
  return steady;
}

std::vector<std::string> passages_between_gaps(std::string_view shown) {
  std::vector<std::string> passages(1);
  for (const std::string_view line : split_lines(shown)) {
    if (trim(line) == "...") {
      passages.emplace_back();
    } else {
      passages.back().append(line).append("\n");
    }
  }
  std::transform(passages.begin(), passages.end(), passages.begin(), steady_words);
  return passages;
}

}  // namespace

std::vector<Exchange> exchanges_in(const CodeBlock& block) {
  std::vector<Exchange> exchanges;
  int number = block.line;
  for (const std::string_view line : split_lines(block.text)) {
    ++number;
    if (line.starts_with("$ ")) {
      exchanges.push_back({number, std::string(line.substr(2))});
    } else if (exchanges.empty()) {
      throw Error(Location{.line = number}, "a transcript must start with \"$ \"");
    } else if (exchanges.back().command.ends_with('\\')) {
      exchanges.back().command.append("\n").append(line);
    } else {
      exchanges.back().output.append(line).append("\n");
    }
  }
  return exchanges;
}

bool reads_as(std::string_view printed, std::string_view shown) {
  const std::string text = steady_words(printed);
  const std::vector<std::string> passages = passages_between_gaps(shown);
  if (passages.size() == 1) return text == passages.front();
  if (!text.starts_with(passages.front())) return false;
  std::size_t matched = passages.front().size();
  for (std::size_t index = 1; index + 1 < passages.size(); ++index) {
    matched = text.find(passages[index], matched);
    if (matched == std::string::npos) return false;
    matched += passages[index].size();
  }
  return std::string_view(text).substr(matched).ends_with(passages.back());
}

}  // namespace judge::test
