#include "search/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "base/deadline.hpp"
#include "base/text.hpp"

namespace judge::search {
namespace {

/// Sizes come round every ten runs, so shards take ten at a time to get the same mix.
constexpr std::uint64_t runs_per_block = 10;
constexpr std::size_t most_remembered_inputs = 4'000'000;
/// A counted search edits only what was kept this many turns earlier, so that workers seldom have to wait.
constexpr std::size_t corpus_lag = 64;
constexpr std::size_t opening_turns = 100;
constexpr std::uint64_t fewest_iterations_of_a_long_search = 1000;

/// Workers take turns in any order. The turns are counted in their own order.
class Search {
 public:
  Search(InputSource& source, Goal& goal, const SearchLimits& limits, Observer& observer)
      : source_(source), goal_(goal), limits_(limits), observer_(observer) {}

  SearchResult run(grade::Workers& workers) {
    if (has_run_enough()) end_with(SearchResult::End::iterations);
    try {
      if (take_turns(workers, 0, opening_turns)) {
        if (source_.edits_kept_inputs() && is_long()) {
          const Clock::time_point paused = Clock::now();
          goal_.prepare_feedback();
          start_ += Clock::now() - paused;
        }
        take_turns(workers, opening_turns, std::numeric_limits<std::size_t>::max());
      }
    } catch (const Cancelled&) {
      result_.end = SearchResult::End::interrupted;
    }
    result_.time = time_since(start_);
    result_.next_run = run_of(first_unfinished_.value_or(counted_turns_));
    source_.report(result_);
    return std::move(result_);
  }

 private:
  struct Turn {
    std::optional<Candidate> candidate;
    std::optional<AttemptResult> outcome;  ///< Nothing for a repeat.
    bool out_of_time = false;
    std::exception_ptr error;
  };

  std::uint64_t run_of(std::size_t turn) const {
    const std::uint64_t block = turn / runs_per_block * limits_.shard.count + limits_.shard.number - 1;
    return block * runs_per_block + turn % runs_per_block;
  }

  bool has_run_enough() const {
    const suite::Shard& shard = limits_.shard;
    return limits_.iterations &&
           result_.inputs >= *limits_.iterations / shard.count +
                                 (shard.number <= *limits_.iterations % shard.count ? 1 : 0);
  }

  /// What was begun within the budget gets a little longer to finish.
  Clock::time_point deadline() const {
    if (!limits_.budget) return Deadline::never;
    return start_ + *limits_.budget + std::max<Duration>(*limits_.budget / 10, std::chrono::seconds(1));
  }

  bool is_long() const {
    return limits_.iterations ? *limits_.iterations >= fewest_iterations_of_a_long_search
                              : !limits_.budget || time_since(start_) < *limits_.budget / 2;
  }

  /// Returns whether the search goes on.
  bool take_turns(grade::Workers& workers, std::size_t first, std::size_t count) {
    std::atomic<bool> goes_on = true;
    const auto job = [&](grade::Worker& worker, std::size_t index) {
      if (!take_turn(worker, first + index)) goes_on = false;
      return goes_on.load();
    };
    if (limits_.one_at_a_time) {
      for (std::size_t index = 0; index < count && job(workers.first(), index);) ++index;
    } else {
      workers.while_true(count, job);
    }
    return goes_on;
  }

  bool take_turn(grade::Worker& worker, std::size_t number) {
    const std::shared_ptr<const Corpus> kept = corpus_for(number);
    if (!kept) return false;
    Turn turn;
    try {
      draw_and_try(worker, number, *kept, turn);
    } catch (const OutOfTime&) {
      turn.out_of_time = true;
    } catch (const Error&) {
      turn.error = std::current_exception();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      end_with(SearchResult::End::interrupted);
      throw;
    }
    const bool is_last = !turn.candidate || turn.error || (turn.outcome && turn.outcome->ends_search);
    const std::lock_guard lock(mutex_);
    waiting_.emplace(number, std::move(turn));
    while (!over_ && waiting_.contains(counted_turns_)) count(waiting_.extract(counted_turns_++).mapped());
    counted_.notify_all();
    source_.release_before(run_of(first_unfinished_.value_or(counted_turns_)));
    observer_.progress(fmt::format("{}, {} so far", goal_.activity(), count_of(result_.inputs, "input")),
                       result_.inputs, limits_.shard.is_whole() ? limits_.iterations.value_or(0) : 0);
    return !over_ && !is_last && !(limits_.budget && time_since(start_) >= *limits_.budget);
  }

  /// Null if the search is over.
  std::shared_ptr<const Corpus> corpus_for(std::size_t turn) {
    std::unique_lock lock(mutex_);
    const std::size_t known = lag() == 0 ? counted_turns_ : turn - std::min(turn, lag());
    counted_.wait(lock, [&] { return over_ || counted_turns_ >= known; });
    return over_ ? nullptr : std::prev(corpora_.upper_bound(known))->second;
  }

  std::size_t lag() const { return limits_.iterations && !limits_.one_at_a_time ? corpus_lag : 0; }

  void draw_and_try(grade::Worker& worker, std::size_t number, const Corpus& kept, Turn& turn) {
    const Deadline in_time(deadline());
    const Clock::time_point start = Clock::now();
    turn.candidate = source_.draw(worker, run_of(number), kept);
    if (!turn.candidate) return;
    turn.candidate->run = run_of(number);
    if (claim(turn.candidate->input.hash(), number)) turn.outcome = goal_.attempt(worker, *turn.candidate);
    source_.record(*turn.candidate, time_since(start), !turn.outcome);
  }

  /// Whether no earlier turn has drawn this input.
  bool claim(const Hash& input, std::size_t turn) {
    const std::lock_guard lock(mutex_);
    if (first_turns_.size() >= most_remembered_inputs && !first_turns_.contains(input)) return true;
    std::size_t& first = first_turns_.try_emplace(input, turn).first->second;
    first = std::min(first, turn);
    return first == turn;
  }

  void count(const Turn& turn) {
    if (turn.error) {
      end_with(SearchResult::End::interrupted);
      std::rethrow_exception(turn.error);
    }
    if (turn.out_of_time) return note_unfinished(turn);
    if (!turn.candidate) return end_with(SearchResult::End::no_more_inputs);

    const auto first = first_turns_.find(turn.candidate->input.hash());
    const bool is_new = turn.outcome && (first == first_turns_.end() || first->second + 1 == counted_turns_);
    idle_turns_ = is_new && turn.outcome->kind != AttemptResult::Kind::invalid ? 0 : idle_turns_ + 1;
    if (is_new) tally(*turn.candidate, *turn.outcome);
    if (turn.outcome && turn.outcome->ends_search) return end_with(SearchResult::End::reached);
    if (has_run_enough()) return end_with(SearchResult::End::iterations);
    if (idle_turns_ >= source_.patience()) end_with(SearchResult::End::no_more_inputs);
  }

  void tally(const Candidate& candidate, const AttemptResult& outcome) {
    if (outcome.kind == AttemptResult::Kind::invalid || outcome.kind == AttemptResult::Kind::dropped) {
      ++(outcome.kind == AttemptResult::Kind::invalid ? result_.refused : result_.dropped);
      return;
    }
    const ByteSize bytes{candidate.input.size()};
    ++result_.inputs;
    result_.largest = std::max(result_.largest, bytes);
    if (outcome.kind == AttemptResult::Kind::checked) {
      ++result_.checked;
      result_.subtests += candidate.subtests;
      result_.largest_checked = std::max(result_.largest_checked, bytes);
    }
    keep(candidate, outcome.features);
  }

  /// Workers may be reading the corpus, so each change makes a copy.
  void keep(const Candidate& candidate, const std::vector<Feature>& features) {
    const Corpus& latest = *corpora_.rbegin()->second;
    if (!latest.is_improved_by(features)) return;
    auto improved = std::make_shared<Corpus>(latest);
    improved->add(candidate, features);
    corpora_.emplace(counted_turns_, std::move(improved));
    const std::size_t oldest_wanted = counted_turns_ - std::min(counted_turns_, lag());
    corpora_.erase(corpora_.begin(), std::prev(corpora_.upper_bound(oldest_wanted)));
  }

  void note_unfinished(const Turn& turn) {
    if (first_unfinished_) return;
    first_unfinished_ = counted_turns_ - 1;
    result_.notes.push_back(turn.candidate
                                ? fmt::format("An input of {} was still running when the time ran out.",
                                              to_string(ByteSize{turn.candidate->input.size()}))
                                : "An input was still being generated when the time ran out.");
  }

  void end_with(SearchResult::End end) {
    result_.end = end;
    over_ = true;
    counted_.notify_all();
  }

  InputSource& source_;
  Goal& goal_;
  const SearchLimits& limits_;
  Observer& observer_;
  Clock::time_point start_ = Clock::now();

  std::mutex mutex_;
  std::condition_variable counted_;
  std::unordered_map<Hash, std::size_t> first_turns_;
  std::map<std::size_t, Turn> waiting_;  ///< For earlier turns to end.
  /// By the number of turns that had been counted.
  std::map<std::size_t, std::shared_ptr<const Corpus>> corpora_ = {{0, std::make_shared<Corpus>()}};
  std::size_t counted_turns_ = 0;
  std::size_t idle_turns_ = 0;
  std::optional<std::size_t> first_unfinished_;
  bool over_ = false;
  SearchResult result_;
};

}  // namespace

SearchResult run_search(const grade::Context& context, InputSource& source, Goal& goal,
                        const SearchLimits& limits, Observer& observer) {
  return Search(source, goal, limits, observer).run(context.session.workers);
}

}  // namespace judge::search
