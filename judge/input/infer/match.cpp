#include "input/infer/match.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "input/infer/words.hpp"

namespace judge::input::infer {
namespace {

constexpr std::size_t most_related_variables = 8;
constexpr std::size_t most_number_digits = 900;

bool is_gap(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }

std::string_view take_word(std::string_view& text) {
  std::size_t start = 0;
  while (start < text.size() && is_gap(text[start])) ++start;
  std::size_t end = start;
  while (end < text.size() && !is_gap(text[end])) ++end;
  const std::string_view word = text.substr(start, end - start);
  text.remove_prefix(end);
  return word;
}

class Matcher {
 public:
  Matcher(const Shape& shape, const SampleLines& sample, Observations* seen)
      : shape_(shape), lines_(sample.lines), seen_(seen) {
    result_.values.resize(shape.variables.size());
  }

  Match run() {
    const bool fits = read_steps(0, static_cast<int>(shape_.steps.size()));
    if (fits && result_.line == lines_.size()) result_.kind = Match::Kind::whole;
    if (stopped_ || (fits && result_.line < lines_.size())) result_.kind = Match::Kind::unfinished;
    return std::move(result_);
  }

 private:
  std::optional<std::size_t> count_of(const Term& term) const {
    const auto value =
        term.is_variable() ? result_.values[term.variable] : value_of(term, [&](const Term& name) {
          return name.is_variable() ? result_.values[name.variable] : std::optional<Number>(index_);
        });
    if (!value || !(*value >= 0 && *value < 1e9) || *value != std::floor(*value)) return std::nullopt;
    return static_cast<std::size_t>(*value);
  }

  bool read_steps(int from, int to) {
    for (int at = from; at < to; ++at) {
      const Step& step = shape_.steps[at];
      if (step.kind == Step::Kind::open) {
        const int end = shape_.end_of(at);
        if (!read_block(at, end)) return false;
        at = end;
      } else if (step.kind == Step::Kind::form) {
        std::string_view text = result_.line < lines_.size() ? lines_[result_.line].text : "";
        const std::string_view word = take_word(text);
        const Step* chosen = nullptr;
        for (; at < to && shape_.steps[at].kind == Step::Kind::form; ++at) {
          if (shape_.steps[at].literal == word) chosen = &shape_.steps[at];
        }
        --at;
        if (chosen == nullptr || !read_line(*chosen)) return false;
      } else if (!read_line(step)) {
        return false;
      }
    }
    return true;
  }

  bool read_block(int block, int end) {
    const Step& step = shape_.steps[block];
    const auto count = step.count ? count_of(*step.count) : std::optional(lines_.size());
    // Repetitions that read nothing would take time that the sample's size does not bound.
    if (!count || *count > lines_.size()) return false;
    const Number outer_index = index_;
    std::size_t done = 0;
    const auto is_over = [&] {
      return !step.count &&
             (result_.line == lines_.size() || trim(lines_[result_.line].text) == step.literal);
    };
    for (; done < *count && !is_over(); ++done) {
      const std::size_t start = result_.line;
      index_ = static_cast<Number>(done + 1);
      if (!read_steps(block + 1, end)) return false;
      if (end == std::ssize(shape_.steps)) break;
      if (result_.line == start && done > 100) return false;
    }
    if (end == std::ssize(shape_.steps)) {
      result_.skipped_end = *count == 0;
      stopped_ = true;
      return false;
    }
    if (!step.count && done == 0) return false;
    index_ = outer_index;
    if (seen_ != nullptr && !step.count) seen_->most_repetitions = std::max(seen_->most_repetitions, done);
    return step.literal.empty() || result_.line++ < lines_.size();
  }

  bool read_line(const Step& step) {
    ++result_.work;
    if (step.variables.size() == 1 && step.kind == Step::Kind::line) {
      const auto& count = shape_.variables[step.variables.front()].count;
      if (count && !shape_.variables[step.variables.front()].takes_line && count_of(*count) == 0)
        return true;  // Its blank line is not among the lines.
    }
    if (result_.line == lines_.size()) return false;
    std::string_view text = lines_[result_.line].text;
    std::size_t left = lines_[result_.line].words;
    if (step.kind == Step::Kind::form) {
      take_word(text);
      --left;
    }
    for (const int id : step.variables) {
      if (!read_variable(id, text, left, id == step.variables.back())) return false;
    }
    if (left == 0) ++result_.line;
    return left == 0;
  }

  bool read_variable(int id, std::string_view& text, std::size_t& left, bool is_last) {
    const Variable& variable = shape_.variables[id];
    const auto count = variable.count ? count_of(*variable.count) : std::optional<std::size_t>(1);
    if (!count) return false;
    if (variable.takes_line && variable.is_text) {
      if (variable.is_joined && (trim(text) == empty_text ? 0 : trim(text).size()) != *count) return false;
      note(id, trim(text));
      if (id + 1 == std::ssize(shape_.variables)) result_.whole_lines.push_back(result_.line);
      left = 0;
      return true;
    }
    const std::size_t words = variable.takes_line ? left : variable.is_joined ? 1 : *count;
    if (words > left) return false;
    left -= words;
    if (seen_ != nullptr)
      seen_->variables[id].most_on_line = std::max(seen_->variables[id].most_on_line, words);
    if (variable.is_array() && is_last && seen_ == nullptr) return true;
    result_.work += words / 4;
    for (std::size_t index = 0; index < words; ++index) {
      const std::string_view word = take_word(text);
      if (variable.is_joined && word.size() != *count) return false;
      if (!variable.is_array()) result_.values[id] = number_in(word);
      note(id, word);
    }
    return true;
  }

  void note(int id, std::string_view word) {
    if (seen_ == nullptr) return;
    if (word == empty_text) word = {};
    Seen& seen = seen_->variables[id];
    const auto number = number_in(word);
    ++seen.values;
    seen.shortest = std::min(seen.shortest, word.size());
    seen.longest = std::max(seen.longest, word.size());
    for (const char byte : word) seen.characters.set(static_cast<unsigned char>(byte));
    if (seen.words.size() <= Seen::most_words && !seen.words.contains(word)) seen.words.emplace(word);
    std::erase_if(seen.as_long_as,
                  [&](int other) { return result_.values[other] != static_cast<Number>(word.size()); });
    std::erase_if(seen.never_above, [&](int other) { return !number || result_.values[other] < number; });
    if (!number) return;
    ++seen.numbers;
    seen.lowest = std::min(seen.lowest, *number);
    seen.highest = std::max(seen.highest, *number);
    if (const std::size_t point = word.find('.'); point != std::string_view::npos)
      seen.decimals = std::max(seen.decimals, word.size() - point - 1);
  }

  const Shape& shape_;
  const std::vector<SampleLines::Line>& lines_;
  Observations* seen_;
  Match result_;
  Number index_ = 1;
  bool stopped_ = false;
};

}  // namespace

SampleLines::SampleLines(std::string_view text) {
  std::uint32_t number = 0;
  for (const std::string_view line : split_lines(text)) {
    std::uint32_t words = 0;
    for (std::string_view rest = line; !take_word(rest).empty();) ++words;
    ++number;
    if (words > 0) lines.push_back({line, words, number});
  }
}

std::optional<Number> number_in(std::string_view word) {
  const bool is_negative = word.starts_with('-');
  if (is_negative) word.remove_prefix(1);
  if (word.empty() || word.size() > most_number_digits || !is_digit(word.front()) || !is_digit(word.back()) ||
      (word.size() > 1 && word[0] == '0' && word[1] != '.')) {
    return std::nullopt;
  }
  Number value = 0;
  Number divisor = 0;
  for (const char byte : word) {
    if (byte == '.' && divisor == 0) {
      divisor = 1;
    } else if (is_digit(byte)) {
      value = value * 10 + (byte - '0');
      divisor *= 10;
    } else {
      return std::nullopt;
    }
  }
  return (is_negative ? -value : value) / std::max<Number>(divisor, 1);
}

Match match(const Shape& shape, const SampleLines& sample) { return Matcher(shape, sample, nullptr).run(); }

bool fits_all(const Shape& shape, const std::vector<SampleLines>& samples) {
  return std::all_of(samples.begin(), samples.end(), [&](const SampleLines& sample) {
    return match(shape, sample).kind == Match::Kind::whole;
  });
}

Observations observe(const Shape& shape, const std::vector<SampleLines>& samples) {
  Observations seen{.variables = std::vector<Seen>(shape.variables.size())};
  for (int id = 0; id < std::ssize(shape.variables); ++id) {
    std::vector<int>& related = seen.variables[id].never_above;
    const int step = shape.step_of(id);
    for (int other = 0; other < id && related.size() < most_related_variables; ++other) {
      const int other_step = shape.step_of(other);
      const bool is_in_reach = other_step == step || shape.steps[other_step].kind != Step::Kind::form;
      if (is_in_reach && shape.rank_at(other, step) == 0) related.push_back(other);
    }
    seen.variables[id].as_long_as = related;
  }
  for (const SampleLines& sample : samples) Matcher(shape, sample, &seen).run();
  return seen;
}

}  // namespace judge::input::infer
