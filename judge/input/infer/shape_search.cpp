// Best first: a shape grows by one step at a time, each with a cost that says how unusual it is, and is
// dropped as soon as a sample contradicts it.
#include "input/infer/shape_search.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace judge::input::infer {
namespace {

constexpr std::size_t most_search_work = 40'000'000;
constexpr std::size_t offer_work = 500;  ///< As much as reading so many lines.
constexpr std::size_t most_partial_shapes = 1500;
constexpr std::size_t most_single_values = 10;  ///< On one line.
constexpr std::size_t most_forms = 8;
constexpr std::size_t most_steps = 24;
constexpr std::size_t most_rivals = 8;  ///< Shapes that have read the same lines, and go on.

struct Count {
  Term term;
  double cost = 0;
};

class ShapeSearcher {
 public:
  explicit ShapeSearcher(const std::vector<SampleLines>& samples) : samples_(samples) {}

  ShapeSearch run() {
    offer({}, 0);
    std::map<std::vector<Number>, std::size_t> rivals;
    for (std::size_t tried = 0; !queue_.empty();) {
      auto next = queue_.extract(queue_.begin());
      Partial& partial = next.mapped();
      if (partial.is_whole) return {finished(std::move(partial.shape))};
      if (++rivals[partial.place] > most_rivals) continue;
      if (++tried < most_partial_shapes && work_ < most_search_work) grow(partial, next.key());
    }
    return failure_;
  }

 private:
  struct Partial {
    Shape shape;
    bool is_whole = false;
    std::size_t sample = 0;  ///< One that has reached the end of the steps, and how.
    Match reached;
    std::vector<Number> place;  ///< The line in each sample, then the count and the steps of each open block.
  };

  static std::optional<Number> count_in(const Partial& partial, const Term& count) {
    return value_of(count, [&](const Term& name) {
      return name.is_variable() ? partial.reached.values[name.variable] : std::optional<Number>(1);
    });
  }

  // A block of one line is a list of rows.
  static Shape finished(Shape shape) {
    for (int at = 0; at < std::ssize(shape.steps); ++at) {
      if (shape.steps[at].is_tests)
        shape.steps[at].is_tests = shape.end_of(at) > at + 2 && shape.steps[at + 1].kind != Step::Kind::form;
    }
    return shape;
  }

  static int open_block(const Shape& shape) { return shape.block_of(static_cast<int>(shape.steps.size())); }

  void offer(Shape shape, double cost) {
    Partial partial{.is_whole = open_block(shape) == none};
    std::size_t progress = 0;
    std::size_t most_left = 0;
    bool is_reached = false;
    for (std::size_t sample = 0; sample < samples_.size(); ++sample) {
      Match found = match(shape, samples_[sample]);
      work_ += found.work + offer_work;
      progress += found.line;
      partial.place.push_back(static_cast<Number>(found.line));
      if (found.kind == Match::Kind::failed) return note_failure(sample, found.line, progress);
      partial.is_whole &= found.kind == Match::Kind::whole;
      const std::size_t left = samples_[sample].lines.size() - found.line;
      if (found.skipped_end || (is_reached && left <= most_left)) continue;
      is_reached = true;
      most_left = left;
      partial.sample = sample;
      partial.reached = std::move(found);
    }
    if (!is_reached) return;
    if (most_left > 0) note_failure(partial.sample, partial.reached.line, progress);
    if (partial.is_whole) cost += cost_of_values(shape);
    for (int block = open_block(shape); block != none; block = shape.block_of(block)) {
      partial.place.push_back(
          count_in(partial, shape.steps[block].count.value_or(number_term(-1))).value_or(-1));
      partial.place.push_back(static_cast<Number>(std::ssize(shape.steps) - block));
    }
    partial.shape = std::move(shape);
    queue_.emplace(cost, std::move(partial));
  }

  void note_failure(std::size_t sample, std::size_t line, std::size_t progress) {
    if (progress < most_progress_) return;
    most_progress_ = progress;
    failure_ = {std::nullopt, sample, line};
  }

  double cost_of_values(const Shape& shape) {
    double cost = 0;
    const Observations all = observe(shape, samples_);
    for (std::size_t id = 0; id < all.variables.size(); ++id) {
      const Seen& seen = all.variables[id];
      // A short line may well have the same length as some number by chance.
      const int count = shape.variables[id].count ? last_variable(*shape.variables[id].count) : none;
      const bool is_in_rows = shape.block_of(shape.step_of(static_cast<int>(id))) != none;
      if (count != none && all.variables[count].lowest == all.variables[count].highest &&
          seen.most_on_line < (is_in_rows ? 4 : 3))
        cost += 0.7;
      work_ += seen.values;
      const bool has_words = std::any_of(seen.words.begin(), seen.words.end(), [](const std::string& word) {
        return word.find_first_not_of("0123456789.-") != std::string::npos;
      });
      // A variable that holds both words and numbers is likely two.
      if (has_words && seen.numbers > 0) cost += 3;
      if (seen.values == 0) cost += 2;
    }
    return cost;
  }

  // What a length may be, given the variables so far.
  static std::vector<Count> counts_for(const Shape& shape) {
    const int here = static_cast<int>(shape.steps.size());
    const int block = open_block(shape);
    std::vector<Count> plain;
    for (int id = 0; id < std::ssize(shape.variables) && plain.size() < most_single_values; ++id) {
      const int home = shape.block_of(shape.step_of(id));
      if (shape.variables[id].count || shape.variables[id].takes_line ||
          (home != none && shape.end_of(home) < here))
        continue;
      const bool counts_block =
          block != none && shape.steps[block].count && last_variable(*shape.steps[block].count) == id;
      const int place = id - shape.steps[shape.step_of(id)].variables.front();
      plain.push_back({variable_term(id), (counts_block         ? 0.7
                                           : shape.is_count(id) ? 0.25
                                                                : 0) +
                                              0.05 * place + (home != block ? 0.1 : 0)});
    }
    std::vector<Count> counts = plain;
    const Term two = number_term(2);
    for (const auto& [term, cost] : plain) {
      counts.push_back({plus(term, -1), cost + 0.7});
      counts.push_back({plus(term, 1), cost + 2.2});
      counts.push_back({call("*", {two, term}), cost + 1.8});
      counts.push_back({call("*", {number_term(3), term}), cost + 3});
      counts.push_back({call("^", {two, term}), cost + 2.5});
      counts.push_back({plus(call("*", {two, term}), -1), cost + 3.2});
      counts.push_back({plus(call("^", {two, term}), -1), cost + 3.2});
      counts.push_back({call("*", {term, term}), cost + 3.2});
      for (const Count& other : plain) {
        if (other.term.variable == term.variable + 1)
          counts.push_back({call("+", {term, other.term}), cost + 3});
      }
      if (block == none || shape.steps[block].is_tests) continue;
      counts.push_back({call("-", {term, index_term("i")}), cost + 1.5});
      counts.push_back({plus(call("-", {term, index_term("i")}), 1), cost + 2});
    }
    if (block != none) counts.push_back({index_term("i"), 2.5});
    return counts;
  }

  void grow(const Partial& partial, double cost) {
    const Shape& shape = partial.shape;
    const int block = open_block(shape);
    const bool is_empty = block != none && block + 1 == std::ssize(shape.steps);
    if (block != none && !is_empty) {
      Shape closed = shape;
      closed.close();
      offer(std::move(closed), cost);
    }
    const auto& lines = samples_[partial.sample].lines;
    if (partial.reached.line == lines.size() || shape.steps.size() > most_steps) return;
    // Few blocks have several lines, but for sub-tests.
    if (block != none && !is_empty && !shape.steps[block].is_tests) cost += 1.5;
    add_lines(partial, lines[partial.reached.line], cost);
    if (!is_empty && (block == none || shape.block_of(block) == none)) add_blocks(partial, cost);
  }

  static Shape with_singles(Shape shape, std::size_t count) {
    shape.add_line();
    for (std::size_t index = 0; index < count; ++index) shape.add({});
    return shape;
  }

  void add_lines(const Partial& partial, const SampleLines::Line& line, double cost) {
    const auto add_last = [&](Shape shape, Variable variable, double extra) {
      shape.add(std::move(variable));
      offer(std::move(shape), cost + extra);
    };
    const auto words = static_cast<double>(line.words);
    const Shape started = with_singles(partial.shape, 0);
    if (line.words <= most_single_values)
      offer(with_singles(partial.shape, line.words), cost + 1 + 0.35 * words);
    else
      add_last(started, {.count = number_term(line.words)}, 6);

    for (const auto& [term, extra] : counts_for(partial.shape)) {
      const auto value = count_in(partial, term);
      if (value == words) add_last(started, {.count = term}, 1.4 + extra);
      if (value == words - 1) add_last(with_singles(partial.shape, 1), {.count = term}, 4 + extra);
    }
    // The line may hold its own count.
    const std::vector<std::string_view> head = split_words(line.text.substr(0, 100));
    for (std::size_t singles = 1; singles <= std::min<std::size_t>(3, head.size()); ++singles) {
      for (std::size_t place = 0; place < singles; ++place) {
        if (number_in(head[place]) != static_cast<Number>(line.words - singles)) continue;
        const Term count = variable_term(static_cast<int>(partial.shape.variables.size() + place));
        add_last(with_singles(partial.shape, singles), {.count = count},
                 2.5 + 0.6 * static_cast<double>(singles));
      }
    }
    const bool is_text = !number_in(head.front());
    const int block = open_block(partial.shape);
    const bool is_counted = block == none || partial.shape.steps[block].count;
    if (is_counted) add_last(started, {.takes_line = true, .is_text = is_text}, is_text ? 5 : 9);
  }

  void add_blocks(const Partial& partial, double cost) {
    const Shape& shape = partial.shape;
    const auto& lines = samples_[partial.sample].lines;
    const auto open = [&](Step step, double extra) {
      Shape longer = shape;
      step.kind = Step::Kind::open;
      longer.steps.push_back(std::move(step));
      if (last_variable(longer.steps.back().count.value_or(Term())) != none) add_forms(longer, cost + extra);
      offer(std::move(longer), cost + extra);
    };
    for (const auto& [term, extra] : counts_for(shape)) {
      if (any_part(term, [](const Term& part) { return part.kind == Term::Kind::index; })) continue;
      const auto count = count_in(partial, term);
      if (!count || *count > static_cast<Number>(lines.size() - partial.reached.line)) continue;
      const bool is_tests = shape.variables.size() == 1 && term.is_variable();
      open({.count = term, .is_tests = is_tests}, 0.5 + extra);
    }
    if (open_block(shape) != none) return;
    const std::size_t left = lines.size() - partial.reached.line;
    if (left > 3) open({.count = number_term(static_cast<Number>(left))}, 4);
    const std::string_view last = trim(lines.back().text);
    if (left > 2 && (last.find_first_not_of("0 ") == std::string_view::npos || last == "-1"))
      open({.literal = std::string(last)}, 5);
    open({}, 8);
  }

  // The lines of the block just opened, told apart by their first words.
  void add_forms(Shape shape, double cost) {
    std::map<std::string, std::size_t, std::less<>> forms;
    std::size_t lines_read = 0;
    Shape any_lines = shape;
    any_lines.add_line();
    any_lines.add({.takes_line = true, .is_text = true});
    const int outer = shape.block_of(static_cast<int>(shape.steps.size()) - 1);
    if (outer != none && !shape.steps[outer].is_tests) return;
    // Each line is taken whole, and so is the rest of each sub-test.
    for (int depth = outer == none ? 1 : 2; depth > 0; --depth) any_lines.close();
    for (const SampleLines& sample : samples_) {
      const Match found = match(any_lines, sample);
      work_ += found.work + offer_work;
      if (found.kind == Match::Kind::failed) return;
      lines_read += found.whole_lines.size();
      for (const std::size_t index : found.whole_lines) {
        const std::string_view text = trim(sample.lines[index].text);
        const std::size_t words = sample.lines[index].words;
        if (forms.emplace(text.substr(0, text.find(' ')), words).first->second != words ||
            forms.size() > most_forms)
          return;
      }
    }
    if (forms.size() < 2) return;
    // Any few lines can be told apart.
    if (lines_read < 2 * forms.size()) cost += 0.4 * static_cast<double>(2 * forms.size() - lines_read);
    if (forms.contains("0")) cost += 0.5;
    for (const auto& [word, words] : forms) {
      if (words > most_single_values || number_in(word).value_or(0) > most_forms ||
          word.find('.') != std::string::npos)
        return;
      shape.steps.push_back({.kind = Step::Kind::form, .literal = word});
      for (std::size_t index = 1; index < words; ++index) shape.add({});
    }
    shape.close();
    offer(std::move(shape), cost + 3.6);
  }

  const std::vector<SampleLines>& samples_;
  std::multimap<double, Partial> queue_;
  std::size_t work_ = 0;
  std::size_t most_progress_ = 0;
  ShapeSearch failure_;
};

}  // namespace

ShapeSearch search_shape(const std::vector<SampleLines>& samples) { return ShapeSearcher(samples).run(); }

}  // namespace judge::input::infer
