#include "search/failure_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <limits>
#include <map>
#include <mutex>
#include <unordered_map>

#include "base/text.hpp"
#include "search/reference_limits.hpp"

namespace judge::search {
namespace {

/// A crash on an input up to this size is a bug in the reference. Above it, its arrays may just be small.
constexpr std::uint64_t largest_scale_owed = 10;
/// Sizes come round every ten runs, so shards take ten at a time to get the same mix.
constexpr std::uint64_t runs_per_deal = 10;
constexpr std::size_t most_remembered_inputs = 4'000'000;

Duration first_reference_limit(const ReferenceComparison& comparison, const SearchLimits& limits) {
  const Duration usual = comparison.context().problem.time_limit;
  return std::max<Duration>(limits.budget ? std::min(*limits.budget / 10, usual) : usual,
                            std::chrono::milliseconds(250));
}

/// Workers take turns in any order. Their outcomes are counted in the order of the turns.
class Search {
 public:
  Search(const ReferenceComparison& comparison, InputSource& source, const SearchLimits& limits, Observer& observer)
      : comparison_(comparison),
        source_(source),
        limits_(limits),
        observer_(observer),
        reference_limits_(first_reference_limit(comparison, limits)) {}

  SearchResult run() {
    over_ = has_run_enough();
    if (over_) searched_.end = SearchResult::End::iterations;
    try {
      comparison_.context().session.workers.while_true(
          over_ ? 0 : std::numeric_limits<std::size_t>::max(),
          [&](grade::Worker& worker, std::size_t turn) { return take_turn(worker, turn); });
    } catch (const Cancelled&) {
      searched_.end = SearchResult::End::interrupted;
      keep_any_finding();
    }
    searched_.time = time_since(start_);
    searched_.next_run = run_of(counted_turns_);
    searched_.reference_limits = describe_reference_limits();
    return std::move(searched_);
  }

 private:
  struct Outcome {
    bool exists = true;
    std::optional<ComparisonResult::Kind> kind;  ///< Nothing for a repeat.
    Hash hash;
    ByteSize bytes;
    std::optional<Finding> finding;
    std::exception_ptr error;
  };

  std::uint64_t run_of(std::size_t turn) const {
    const std::uint64_t deal = turn / runs_per_deal * limits_.shard.count + limits_.shard.number - 1;
    return deal * runs_per_deal + turn % runs_per_deal;
  }

  bool has_run_enough() const {
    const suite::Shard& shard = limits_.shard;
    return limits_.iterations &&
           searched_.inputs >= *limits_.iterations / shard.count +
                               (shard.number <= *limits_.iterations % shard.count ? 1 : 0);
  }

  bool take_turn(grade::Worker& worker, std::size_t turn) {
    Outcome outcome;
    try {
      outcome = play(worker, turn);
    } catch (const Error&) {
      outcome.error = std::current_exception();
    }
    const bool decides = outcome.finding || outcome.error || !outcome.exists;
    const std::lock_guard lock(mutex_);
    waiting_.emplace(turn, std::move(outcome));
    while (!over_ && waiting_.contains(counted_turns_))
      count(std::move(waiting_.extract(counted_turns_++).mapped()));
    source_.release_before(run_of(counted_turns_));
    observer_.progress("searching, " + count_of(searched_.inputs, "input") + " so far", searched_.inputs,
                       limits_.shard.is_whole() ? limits_.iterations.value_or(0) : 0);
    return !over_ && !decides && !(limits_.budget && time_since(start_) >= *limits_.budget);
  }

  Outcome play(grade::Worker& worker, std::size_t turn) {
    const Clock::time_point start = Clock::now();
    const std::optional<Candidate> draw =
        source_.draw(worker, run_of(turn), locked([&] { return reference_limits_.most_scale(); }));
    if (!draw) return {.exists = false};
    Outcome outcome{.hash = draw->input.hash(), .bytes = {draw->input.size()}};
    if (locked([&] { return claim(outcome.hash, turn); })) {
      ComparisonResult compared = compare_within_limits(worker, *draw);
      outcome.kind = compared.kind;
      if (compared.kind == ComparisonResult::Kind::failed)
        outcome.finding = Finding{std::move(compared), draw->seed, draw->size, run_of(turn)};
    }
    source_.record(*draw, time_since(start), !outcome.kind);
    return outcome;
  }

  /// Whether no earlier turn has drawn this input.
  bool claim(const Hash& input, std::size_t turn) {
    if (first_turns_.size() >= most_remembered_inputs && !first_turns_.contains(input)) return true;
    std::size_t& first = first_turns_.try_emplace(input, turn).first->second;
    first = std::min(first, turn);
    return first == turn;
  }

  ComparisonResult compare_within_limits(grade::Worker& worker, const Candidate& draw) {
    const Difficulty difficulty{draw.scale, magnitude_of(draw.input.view().bytes())};
    const auto limit =
        locked([&] { return reference_limits_.covers(difficulty) ? std::optional(reference_limits_.time_limit()) : std::nullopt; });
    ComparisonResult compared = comparison_.run(worker, draw.input, {.reference_limit = limit});
    if (compared.kind == ComparisonResult::Kind::reference_failed) {
      const Verdict verdict = compared.result.verdict;
      const bool crashed = verdict == Verdict::runtime_error || verdict == Verdict::wrong_answer ||
                           verdict == Verdict::judge_error;
      if (crashed && draw.scale <= largest_scale_owed) return comparison_.blame_reference(std::move(compared));
      if (locked([&] { return draw_back(difficulty, verdict); })) return compared;
      compared = comparison_.run(worker, draw.input, {.reference_limit = comparison_.generous_reference_limit()});
      if (compared.kind == ComparisonResult::Kind::reference_failed) return comparison_.blame_reference(std::move(compared));
    }
    if (compared.ready.answer) locked([&] { reference_limits_.answered(difficulty, compared.reference_time); });
    return compared;
  }

  bool draw_back(const Difficulty& difficulty, Verdict verdict) {
    if (!reference_limits_.gave_up(difficulty)) return false;
    trouble_ = verdict;
    return true;
  }

  void count(Outcome outcome) {
    if (outcome.error) std::rethrow_exception(outcome.error);
    if (!outcome.exists) return end_with(SearchResult::End::no_more_inputs);
    const auto first = first_turns_.find(outcome.hash);
    const bool is_new = outcome.kind && (first == first_turns_.end() || first->second + 1 == counted_turns_);
    searched_.refused += is_new && outcome.kind == ComparisonResult::Kind::invalid ? 1 : 0;
    if (!is_new || outcome.kind == ComparisonResult::Kind::invalid) {
      if (++idle_turns_ >= source_.patience()) end_with(SearchResult::End::no_more_inputs);
      return;
    }
    idle_turns_ = 0;
    ++searched_.inputs;
    searched_.largest = std::max(searched_.largest, outcome.bytes);
    if (outcome.kind == ComparisonResult::Kind::passed || outcome.finding) {
      ++searched_.checked;
      searched_.largest_checked = std::max(searched_.largest_checked, outcome.bytes);
    }
    searched_.finding = std::move(outcome.finding);
    if (searched_.finding || has_run_enough()) end_with(searched_.finding ? SearchResult::End::found : SearchResult::End::iterations);
  }

  void end_with(SearchResult::End end) {
    searched_.end = end;
    over_ = true;
  }

  /// A finding may be waiting for an earlier turn that will now never end.
  void keep_any_finding() {
    for (auto& entry : waiting_) {
      if (!searched_.finding) searched_.finding = std::move(entry.second.finding);
    }
  }

  std::string describe_reference_limits() const {
    if (!trouble_) return {};
    const std::string_view trouble = trouble_ == Verdict::time_limit     ? "is too slow for"
                                     : trouble_ == Verdict::memory_limit ? "runs out of memory on"
                                                                         : "fails on";
    std::vector<std::string> limits;
    if (reference_limits_.limits_scale()) limits.push_back(fmt::format("of up to {}", to_string(searched_.largest_checked)));
    if (reference_limits_.limits_magnitude())
      limits.push_back(fmt::format("with numbers up to {:.0f}", reference_limits_.most_magnitude()));
    const std::string& name = comparison_.reference()->solution.name;
    if (limits.empty()) return fmt::format("{} {} a few inputs", name, trouble);
    return fmt::format("{} {} large inputs, so their size was lowered: it answered those {}", name, trouble,
                       join(limits, " and "));
  }

  template <typename Action>
  auto locked(const Action& action) -> decltype(action()) {
    const std::lock_guard lock(mutex_);
    return action();
  }

  const ReferenceComparison& comparison_;
  InputSource& source_;
  const SearchLimits& limits_;
  Observer& observer_;
  const Clock::time_point start_ = Clock::now();

  std::mutex mutex_;
  ReferenceLimits reference_limits_;
  std::optional<Verdict> trouble_;  ///< The reference's last.
  std::unordered_map<Hash, std::size_t> first_turns_;
  std::map<std::size_t, Outcome> waiting_;  ///< For earlier turns to end.
  std::size_t counted_turns_ = 0;
  std::size_t idle_turns_ = 0;
  bool over_ = false;
  SearchResult searched_;
};

}  // namespace

SearchResult run_search(const ReferenceComparison& comparison, InputSource& source, const SearchLimits& limits, Observer& observer) {
  return Search(comparison, source, limits, observer).run();
}

}  // namespace judge::search
