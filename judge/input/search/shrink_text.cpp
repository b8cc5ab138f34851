#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "base/hash.hpp"
#include "input/search/shrink.hpp"
#include "input/search/shrink_passes.hpp"
#include "input/search/text_outline.hpp"

namespace judge::input::search {
namespace {

class TextShrinker {
 public:
  TextShrinker(std::string_view failing, const FirstFailing& first_failing, const ShrinkOptions& options)
      : outline_(outline_of_text(failing)),
        first_failing_(first_failing),
        options_(options),
        best_(outline_.words),
        seen_{hash_of(failing)},
        shrunk_{std::string(failing)} {}

  Shrunk run() {
    constexpr std::size_t most_words_to_lower = 300;
    std::vector<std::vector<std::size_t>> left;
    left.reserve(outline_.lists.size());
    for (const TextOutline::List& list : outline_.lists) {
      std::vector<std::size_t>& units = left.emplace_back(list.units.size());
      std::iota(units.begin(), units.end(), 0);
    }
    for (std::size_t steps = -1; std::exchange(steps, shrunk_.steps) != shrunk_.steps;) {
      for (std::size_t list = 0; list < left.size(); ++list) {
        while (delete_units(outline_.lists[list], left[list])) continue;
      }
      for (std::size_t word = 0, lowered = 0; word < best_.size() && lowered < most_words_to_lower; ++word) {
        if (best_[word].text.empty() || !best_[word].number || best_[word].is_fixed) continue;
        ++lowered;
        while (lower(word)) continue;
      }
    }
    shrunk_.finished = may_go_on();
    return std::move(shrunk_);
  }

 private:
  using Words = std::vector<TextOutline::Word>;  ///< A deleted word is empty, and a deleted character is 0.

  bool delete_units(const TextOutline::List& list, std::vector<std::size_t>& left) {
    constexpr std::size_t breadth = 64;
    if (list.count && best_[*list.count].text.empty()) return false;
    std::vector<Slice> slices;
    for_each_slice(left.size(), breadth, [&](Slice slice, std::size_t /*level*/, std::size_t /*position*/) {
      // The first vertex of a tree has no line of its own, and stays.
      if (slice.size() < left.size() && !list.units[left[slice.begin]].empty()) slices.push_back(slice);
    });
    const std::optional<std::size_t> taken = try_each(slices.size(), [&](std::size_t index, Words& words) {
      for (std::size_t at = slices[index].begin; at < slices[index].end; ++at) {
        for (const auto& [word, character] : list.units[left[at]]) {
          std::string& text = words[word].text;
          if (character == std::string::npos) text.clear();
          if (character < text.size()) text[character] = '\0';
        }
      }
      if (list.count) words[*list.count].number = left.size() - slices[index].size();
    });
    if (taken) {
      left.erase(left.begin() + static_cast<std::ptrdiff_t>(slices[*taken].begin),
                 left.begin() + static_cast<std::ptrdiff_t>(slices[*taken].end));
    }
    return taken.has_value();
  }

  /// Never to 0, which few inputs allow.
  bool lower(std::size_t word) {
    const std::int64_t value = best_[word].number.value_or(0);
    const std::int64_t sign = value < 0 ? -1 : 1;
    std::vector<std::int64_t> values = {sign, 2 * sign, 3 * sign};
    for (std::int64_t step = value / 2; step != 0; step /= 2) values.push_back(value - step);
    std::erase_if(values, [&](std::int64_t each) { return value < 0 ? each <= value : each >= value; });
    return try_each(values.size(),
                    [&](std::size_t index, Words& words) { words[word].number = values[index]; })
        .has_value();
  }

  /// Takes the first of `count` changes whose result still fails, and says which that was.
  template <typename Change>
  std::optional<std::size_t> try_each(std::size_t count, const Change& change) {
    for (std::size_t next = 0; next < count && may_go_on();) {
      std::vector<std::size_t> indices;
      std::vector<std::string> texts;
      for (; next < count && texts.size() < options_.batch && may_go_on(); ++next) {
        Words words = best_;
        change(next, words);
        std::string text = text_of(words);
        if (text.empty() || !seen_.insert(hash_of(text)).second) continue;
        indices.push_back(next);
        texts.push_back(std::move(text));
      }
      const std::optional<std::size_t> failing = texts.empty() ? std::nullopt : first_failing_(texts);
      shrunk_.runs += failing ? *failing + 1 : texts.size();
      if (!failing) continue;
      for (std::size_t later = *failing + 1; later < texts.size(); ++later)
        seen_.erase(hash_of(texts[later]));
      change(indices[*failing], best_);
      shrunk_.input = text_of(best_);
      ++shrunk_.steps;
      return indices[*failing];
    }
    return std::nullopt;
  }

  /// Also moves numbers back within their bounds.
  static std::string text_of(Words& words) {
    std::string text;
    std::size_t line = 0;
    for (std::size_t at = 0; at < words.size(); ++at) {
      TextOutline::Word& word = words[at];
      if (word.text.empty()) continue;
      if (word.number && word.at_least_previous) word.number = std::max(word.number, words[at - 1].number);
      if (word.number && word.at_most) word.number = std::min(word.number, words[*word.at_most].number);
      if (!text.empty()) text += word.line == line ? ' ' : '\n';
      text += word.number ? std::to_string(*word.number) : word.text;
      line = word.line;
    }
    std::erase(text, '\0');
    return text.empty() ? text : text + '\n';
  }

  bool may_go_on() {
    stopped_ = stopped_ || shrunk_.runs >= options_.max_runs ||
               (options_.keep_going && !options_.keep_going(shrunk_));
    return !stopped_;
  }

  const TextOutline outline_;
  const FirstFailing& first_failing_;
  const ShrinkOptions& options_;
  Words best_;
  std::unordered_set<Hash> seen_;
  Shrunk shrunk_;
  bool stopped_ = false;
};

}  // namespace
}  // namespace judge::input::search

namespace judge::input {

Shrunk shrink_text(std::string_view failing, const FirstFailing& first_failing,
                   const ShrinkOptions& options) {
  return search::TextShrinker(failing, first_failing, options).run();
}

}  // namespace judge::input
