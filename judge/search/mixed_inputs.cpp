#include "search/mixed_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/deadline.hpp"
#include "base/text.hpp"
#include "input/search/seed.hpp"
#include "input/shortfall.hpp"
#include "program/tokens.hpp"
#include "search/known_inputs.hpp"

namespace judge::search {
namespace {

using namespace std::chrono_literals;

/// The places of two strategies that every mix starts with.
constexpr std::size_t known_strategy = 0;
constexpr std::size_t first_fresh_strategy = 1;

constexpr std::uint64_t opening_runs = 100;
/// Sizes up to this one are there to be compared, so they are lowered for a weak reference.
constexpr std::uint64_t largest_small_size = 16;
constexpr std::uint64_t most_generation_errors = 8;
constexpr ByteSize largest_parent = ByteSize::kibibytes(256);
constexpr std::size_t most_parents = 64;
constexpr Duration time_for_a_pack = 100ms;
constexpr std::size_t largest_pack = 2000;
constexpr std::size_t inputs_that_show_a_shortfall = 6;

/// Its numbers and letters. Unlike its length, this does not grow with the values.
std::uint64_t count_items(const Blob& input) {
  const Blob::View view = input.view();
  std::uint64_t count = 1;
  bool in_number = false;
  for (const char character : view.bytes()) {
    if (is_digit(character) ? !in_number : character > ' ' && character != '-') ++count;
    in_number = is_digit(character);
  }
  return count;
}

/// Names that compete for a total fall short in turn, so only those count that do so in every input.
std::vector<std::string> common_shortfalls(const input::Description& description,
                                           const std::vector<Blob>& inputs) {
  const auto subject_of = [](const std::string& sentence) {
    return sentence.substr(0, sentence.find(" is "));
  };
  if (inputs.size() < 2) return {};
  std::vector<std::string> common;
  for (const Blob& each : inputs) {
    const std::vector<std::string> own =
        input::shortfalls(description, each.view().bytes(), input::Size::max());
    if (&each == inputs.data()) common = own;
    std::erase_if(common, [&](const std::string& sentence) {
      return std::ranges::count(own, subject_of(sentence), subject_of) == 0;
    });
    if (common.empty()) break;
  }
  return common;
}

std::string code_without_comments(const grade::BuiltSolution& built) {
  const fs::path& path = built.solution.source.path;
  const program::Family family = built.build.program->family;
  if (family == program::Family::other || !fs::is_regular_file(path)) return {};
  const std::string source = read_file(path);
  std::string code;
  std::size_t end = 0;
  for (const program::Token& token : program::tokenize(source, family)) {
    if (token.offset > end) code += ' ';
    end = token.end();
    if (!token.text.starts_with("#include")) code += token.text;
  }
  return code;
}

}  // namespace

MixedInputs::MixedInputs(const grade::Context& context, SourceOptions options)
    : context_(context),
      options_(std::move(options)),
      budget_(options_.limits.steering_budget()),
      known_(known_cases(context.problem)),
      strategies_(strategies_for(options_)) {
  if (options_.generator) {
    generator_.emplace(context, *options_.generator, options_.seed);
  } else {
    load_parents();
    editor_.emplace(*options_.description, dictionary());
  }
  if (!options_.runs_known_cases) known_.clear();
  if (const auto iterations = options_.limits.iterations)
    known_.resize(std::min<std::uint64_t>(known_.size(), *iterations / 2));
  if (!budget_) return;
  std::vector<int> shares;
  shares.reserve(strategies_.size());
  for (const Strategy& strategy : strategies_) shares.push_back(strategy.share);
  shares_.emplace(shares);
}

std::vector<MixedInputs::Strategy> MixedInputs::strategies_for(const SourceOptions& options) {
  if (options.generator) return {{Method::known, 1}, {Method::generator, 2}};
  constexpr input::Size max = input::Size::max();
  std::vector<Strategy> strategies = {{Method::known, 30},
                                      {Method::opening, 1},
                                      {Method::edit_known, 8},
                                      {Method::edit_kept, 24},
                                      {Method::draw, 4, {3}, true},
                                      {Method::draw, 4, {3}},
                                      {Method::draw, 6, {7}, true},
                                      {Method::draw, 5, {7}},
                                      {Method::generate, 4, {8}},
                                      {Method::draw, 4, {16}, true},
                                      {Method::draw, 3, {16}},
                                      {Method::draw, 3, {40}, true},
                                      {Method::generate, 3, {32}},
                                      {Method::draw, 4, {100}},
                                      {Method::draw, 4, {1000}},
                                      {Method::draw, 3, {1000}, true},
                                      {Method::generate, 3, {10000}},
                                      {Method::uniform, 8, max},
                                      {Method::generate, 8, max},
                                      {Method::draw, 8, max}};
  if (input::has_subtests(*options.description)) {
    // One such run tries a thousand sub-tests, so they get most of the time, and that of small draws too.
    for (Strategy& each : strategies) {
      if (each.method == Method::edit_known || each.method == Method::edit_kept) each.share /= 2;
      const bool is_fresh = each.method == Method::draw || each.method == Method::generate;
      if (is_fresh && each.size.steps <= 100) each.share = 1;
    }
    for (const std::uint64_t steps : {2, 3, 4, 6, 8}) {
      strategies.push_back({Method::pack, 30, {steps}, true});
      strategies.push_back({Method::pack, 25, {steps}});
    }
    strategies.push_back({Method::pack, 15, {16}});
  }
  return strategies;
}

void MixedInputs::load_parents() {
  for (const Case* test : known_) {
    const auto* stored = std::get_if<Blob>(&test->input);
    const bool is_at_hand = stored != nullptr ? stored->size() <= largest_parent.bytes
                                              : std::holds_alternative<FunctionArguments>(test->input);
    if (!is_at_hand || parents_.size() == most_parents) break;
    auto known = known_input(context_, context_.session.workers.first(), *test, &*options_.description);
    if (!known) continue;
    known->input = Blob(known->input.text());
    parents_.push_back(std::move(*known));
  }
}

input::Dictionary MixedInputs::dictionary() const {
  constexpr std::size_t most_samples = 5;
  input::Dictionary words;
  for (const grade::BuiltSolution* built : options_.programs) {
    if (built != nullptr) words.add_source(code_without_comments(*built));
  }
  for (std::size_t index = 0; index < std::min(parents_.size(), most_samples); ++index) {
    const Candidate& sample = parents_[index];
    words.add_text(sample.input.view().bytes());
    if (sample.test != nullptr && sample.test->answer) words.add_text(sample.test->answer->view().bytes());
  }
  return words;
}

std::optional<Candidate> MixedInputs::draw(grade::Worker& worker, std::uint64_t run, const Corpus& kept) {
  input::Random random(input::search_seed(options_.seed, run));
  std::uint64_t errors = 0;
  for (bool is_retry = false;; is_retry = true) {
    context_.session.cancellation.throw_if_requested();
    const Clock::time_point start = Clock::now();
    std::unique_lock lock(mutex_);
    // Where generation has given up, a tiny input is the likeliest to be found.
    const auto [index, test] =
        errors % 2 == 1 ? Choice{first_fresh_strategy, nullptr} : choose(run, is_retry, kept, random);
    const Strategy strategy = strategies_[index];
    lock.unlock();

    std::optional<Candidate> candidate;
    bool timed_out = false;
    try {
      if (test != nullptr) {
        candidate =
            known_input(context_, worker, *test, options_.description ? &*options_.description : nullptr);
      } else if (generator_) {
        candidate = generator_->draw(worker, run - std::min<std::uint64_t>(run, known_.size()), kept);
      } else {
        // One size that is slow to generate must not hold up the others, unless all are slow.
        const Duration time = std::max<Duration>(budget_.value_or(0s) / 5, 1s) * (1 << strategy.time_outs);
        const Deadline in_time(budget_ ? std::min<Clock::time_point>(Deadline::current(), start + time)
                                       : Deadline::current());
        candidate = make(strategy, run, input::search_seed(options_.seed + errors, run), kept, random);
      }
    } catch (const OutOfTime&) {
      timed_out = true;
    } catch (const Error&) {
      // Under a tight `require`, generation gives up now and then. That must not end a search.
      if (generator_ || ++errors > most_generation_errors) throw;
    }
    if (candidate) {
      candidate->strategy = index;
      candidate->is_edit_of_kept = strategy.method == Method::edit_kept;
      return candidate;
    }
    lock.lock();
    ++strategies_[index].not_made;
    strategies_[index].time_outs += timed_out ? 1 : 0;
    strategies_[index].spent += time_since(start);
    if (shares_) shares_->record(index, time_since(start), true);
  }
}

MixedInputs::Choice MixedInputs::choose(std::uint64_t run, bool is_retry, const Corpus& kept,
                                        input::Random& random) {
  const auto has_time = [&](std::size_t strategy, int part) {
    return !budget_ || strategies_[strategy].spent < *budget_ / part;
  };
  if (!is_retry && run < known_.size()) {
    if (has_time(known_strategy, 4)) return {known_strategy, known_[run]};
    postponed_.insert(postponed_.begin(), known_[run]);
  }
  if (!generator_ && run < known_.size() + opening_runs && has_time(first_fresh_strategy, 20))
    return {first_fresh_strategy, nullptr};

  const auto usable = [&](std::size_t index) { return is_usable(strategies_[index], kept); };
  if (shares_) {
    const std::size_t index = shares_->next(usable);
    if (index != known_strategy) return {index, nullptr};
    const Case* test = postponed_.back();
    postponed_.pop_back();
    return {index, test};
  }
  constexpr std::uint64_t above_any_share = 32;
  while (true) {
    const std::size_t index = random.below(strategies_.size());
    if (random.below(above_any_share) < static_cast<std::uint64_t>(strategies_[index].share) && usable(index))
      return {index, nullptr};
  }
}

bool MixedInputs::is_usable(const Strategy& strategy, const Corpus& kept) const {
  if (strategy.method == Method::known) return !postponed_.empty();
  if (strategy.method == Method::edit_known) return !parents_.empty();
  if (strategy.method == Method::edit_kept) return !kept.empty();
  return strategy.made > 0 || is_due(strategy.size);
}

/// A single large input may take much of the budget. So the first one of a size waits until the sizes below
/// have been quick several times, or until smaller inputs have had a good part of the budget or have run out.
bool MixedInputs::is_due(input::Size size) const {
  constexpr input::Size least_telling_size{100};
  constexpr std::size_t telling_tries = 4;
  constexpr std::size_t repeats_when_small_ones_run_out = 50;
  if (!budget_ || size <= least_telling_size || repeats_in_a_row_ >= repeats_when_small_ones_run_out)
    return true;
  const int tenths = size.steps <= 1000 ? 1 : 3;
  Duration on_small_ones{};
  for (const Strategy& each : strategies_) {
    if (each.method != Method::known && each.size <= least_telling_size) on_small_ones += each.spent;
  }
  if (on_small_ones >= *budget_ * context_.session.workers.size() * tenths / 10) return true;
  return std::ranges::all_of(strategies_, [&](const Strategy& smaller) {
    return smaller.size < least_telling_size || smaller.size >= size ||
           (smaller.made + smaller.not_made >= telling_tries && smaller.slowest < *budget_ / 100);
  });
}

std::optional<Candidate> MixedInputs::make(const Strategy& strategy, std::uint64_t run, std::uint64_t seed,
                                           const Corpus& kept, input::Random& random) const {
  if (strategy.method == Method::edit_known) return edit(known_parent(random), kept, random);
  if (strategy.method == Method::edit_kept) return edit(kept.pick(random), kept, random);

  input::Size size = strategy.size;
  if (strategy.method == Method::opening)
    size = input::search_size((run - std::min<std::uint64_t>(run, known_.size())) % opening_runs);
  if (size.steps <= largest_small_size && options_.largest_scale)
    size.steps = std::min(size.steps, options_.largest_scale());
  if (strategy.method == Method::opening || strategy.method == Method::generate)
    return Candidate{Blob(options_.description->generate(seed, size)), seed, size, size.steps};

  if (strategy.method == Method::uniform) {
    return Candidate{.input = Blob(options_.description->generate(seed, size, input::Style::uniform())),
                     .scale = size.steps,
                     .origin = "uniform values at size " + to_string(size)};
  }

  const std::array<std::uint64_t, 5> small_numbers = {size.steps, size.steps * 2, 10, 30, 100};
  const input::Size numbers =
      strategy.small_numbers ? input::Size{random.pick(small_numbers)} : input::Size::max();
  Candidate candidate{.scale = size.steps};
  if (strategy.method == Method::draw) {
    candidate.input = Blob(editor_->draw(random.next(), size, numbers));
    candidate.origin = "size " + to_string(size);
  } else {
    input::Packed packed = editor_->draw_packed(random.next(), size, strategy.pack_size, numbers);
    candidate.input = Blob(std::move(packed.input));
    candidate.subtests = packed.subtests > 1 ? packed.subtests : 0;
    candidate.origin = fmt::format("{} of size {}", count_of(packed.subtests, "sub-test"), to_string(size));
  }
  return candidate;
}

std::optional<Candidate> MixedInputs::edit(const Candidate& parent, const Corpus& kept,
                                           input::Random& random) const {
  Blob other;
  if (random.one_in(4))
    other =
        (parents_.empty() || (!kept.empty() && random.one_in(2)) ? kept.pick(random) : known_parent(random))
            .input;
  std::optional<std::string> text =
      editor_->edit(parent.input.view().bytes(), random.next(), other.view().bytes());
  if (!text) return std::nullopt;

  Candidate edited{.input = Blob(std::move(*text))};
  const std::uint64_t items = count_items(edited.input);
  const std::uint64_t parent_items = count_items(parent.input);
  edited.scale = (std::min(parent.scale, parent_items) * items + parent_items - 1) / parent_items;
  constexpr std::string_view edit_of = "an edit of ";
  if (parent.origin.starts_with(edit_of)) {
    edited.origin = parent.origin;
  } else {
    edited.origin =
        std::string(edit_of) + (parent.origin.starts_with("case ") ? parent.origin : "an earlier input");
  }
  return edited;
}

/// Small ones are quicker to edit and to run, so they are picked more often.
const Candidate& MixedInputs::known_parent(input::Random& random) const {
  const std::uint64_t one = random.below(parents_.size());
  const std::uint64_t another = random.below(parents_.size());
  return parents_[parents_.size() <= 4 ? one : std::min(one, another)];
}

void MixedInputs::record(const Candidate& candidate, Duration time, bool was_repeat) {
  const std::lock_guard lock(mutex_);
  Strategy& strategy = strategies_[candidate.strategy];
  ++strategy.made;
  strategy.spent += time;
  strategy.slowest = std::max(strategy.slowest, time);
  repeats_in_a_row_ = was_repeat ? repeats_in_a_row_ + 1 : 0;
  if (strategy.size.is_max() && at_max_.size() < inputs_that_show_a_shortfall)
    at_max_.push_back(candidate.input);
  if (!shares_) return;
  shares_->record(candidate.strategy, time, was_repeat);
  const double fitting = static_cast<double>(strategy.pack_size) *
                         std::min(2.0, seconds_in(time_for_a_pack) / seconds_in(time + 1ms));
  strategy.pack_size = std::clamp<std::size_t>(static_cast<std::size_t>(fitting), 4, largest_pack);
}

std::size_t MixedInputs::patience() const {
  return generator_ ? generator_->patience() : InputSource::patience();
}

void MixedInputs::report(SearchResult& result) {
  if (!postponed_.empty())
    result.notes.push_back(
        fmt::format("There was no time for {}.", count_of(postponed_.size(), "stored case")));
  if (generator_) return generator_->report(result);
  if (std::ranges::all_of(
          strategies_, [](const Strategy& each) { return each.method == Method::known || each.made == 0; }) &&
      std::ranges::any_of(strategies_, &Strategy::time_outs)) {
    result.obstacle =
        Error("no input could be generated within the budget",
              "a `require` that random inputs seldom meet is slow: use smaller sizes, or --generator");
    return;
  }
  std::set<input::Size> missing;
  for (const Strategy& strategy : strategies_) {
    if (strategy.size.steps > largest_small_size && strategy.not_made > 0) missing.insert(strategy.size);
  }
  for (const Strategy& strategy : strategies_) {
    if (strategy.made > 0) missing.erase(strategy.size);
  }
  std::vector<std::string> sizes;
  sizes.reserve(missing.size());
  for (const input::Size size : missing) sizes.push_back(to_string(size));
  if (!sizes.empty())
    result.notes.push_back(fmt::format("No input of size {} could be generated.", join(sizes, " or ")));
  if (result.end == SearchResult::End::reached || result.end == SearchResult::End::interrupted) return;
  for (const std::string& shortfall : common_shortfalls(*options_.description, at_max_))
    result.notes.push_back(fmt::format("Even at size max, {}.", shortfall));
}

}  // namespace judge::search
