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
constexpr std::uint64_t largest_bulk_owed = 10;
/// Sizes come round every ten runs, so shards take ten at a time to get the same mix.
constexpr std::uint64_t runs_per_deal = 10;
constexpr std::size_t most_remembered_inputs = 4'000'000;

Duration first_reference_limit(const Duel& duel, const HuntLimits& limits) {
  const Duration usual = duel.context().problem.time_limit;
  return std::max<Duration>(limits.budget ? std::min(*limits.budget / 10, usual) : usual,
                            std::chrono::milliseconds(250));
}

/// Workers take turns in any order. Their outcomes are counted in the order of the turns.
class Hunter {
 public:
  Hunter(const Duel& duel, Supply& supply, const HuntLimits& limits, Observer& observer)
      : duel_(duel),
        supply_(supply),
        limits_(limits),
        observer_(observer),
        reach_(first_reference_limit(duel, limits)) {}

  Hunt run() {
    over_ = has_run_enough();
    if (over_) hunt_.end = Hunt::End::iterations;
    try {
      duel_.context().session.workers.while_true(
          over_ ? 0 : std::numeric_limits<std::size_t>::max(),
          [&](grade::Worker& worker, std::size_t turn) { return take_turn(worker, turn); });
    } catch (const Cancelled&) {
      hunt_.end = Hunt::End::interrupted;
      keep_any_finding();
    }
    hunt_.time = time_since(start_);
    hunt_.next_run = run_of(counted_turns_);
    hunt_.reference_limits = describe_reach();
    return std::move(hunt_);
  }

 private:
  struct ExitStatus {
    bool exists = true;
    std::optional<Trial::Kind> kind;  ///< Nothing for a repeat.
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
           hunt_.inputs >= *limits_.iterations / shard.count +
                               (shard.number <= *limits_.iterations % shard.count ? 1 : 0);
  }

  bool take_turn(grade::Worker& worker, std::size_t turn) {
    ExitStatus outcome;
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
    supply_.release_before(run_of(counted_turns_));
    observer_.progress("searching, " + count_of(hunt_.inputs, "input") + " so far", hunt_.inputs,
                       limits_.shard.is_whole() ? limits_.iterations.value_or(0) : 0);
    return !over_ && !decides && !(limits_.budget && time_since(start_) >= *limits_.budget);
  }

  ExitStatus play(grade::Worker& worker, std::size_t turn) {
    const Clock::time_point start = Clock::now();
    const std::optional<Draw> draw =
        supply_.draw(worker, run_of(turn), locked([&] { return reach_.most_bulk(); }));
    if (!draw) return {.exists = false};
    ExitStatus outcome{.hash = draw->input.hash(), .bytes = {draw->input.size()}};
    if (locked([&] { return claim(outcome.hash, turn); })) {
      Trial trial = try_within_reach(worker, *draw);
      outcome.kind = trial.kind;
      if (trial.kind == Trial::Kind::failed)
        outcome.finding = Finding{std::move(trial), draw->seed, draw->size, run_of(turn)};
    }
    supply_.record(*draw, time_since(start), !outcome.kind);
    return outcome;
  }

  /// Whether no earlier turn has drawn this input.
  bool claim(const Hash& input, std::size_t turn) {
    if (first_turns_.size() >= most_remembered_inputs && !first_turns_.contains(input)) return true;
    std::size_t& first = first_turns_.try_emplace(input, turn).first->second;
    first = std::min(first, turn);
    return first == turn;
  }

  Trial try_within_reach(grade::Worker& worker, const Draw& draw) {
    const Hardness hardness{draw.bulk, magnitude_of(draw.input.view().bytes())};
    const auto limit =
        locked([&] { return reach_.covers(hardness) ? std::optional(reach_.time_limit()) : std::nullopt; });
    Trial trial = duel_.run(worker, draw.input, {.reference_limit = limit});
    if (trial.kind == Trial::Kind::reference_failed) {
      const Verdict verdict = trial.result.verdict;
      const bool crashed = verdict == Verdict::runtime_error || verdict == Verdict::wrong_answer ||
                           verdict == Verdict::judge_error;
      if (crashed && draw.bulk <= largest_bulk_owed) return duel_.blame_reference(std::move(trial));
      if (locked([&] { return draw_back(hardness, verdict); })) return trial;
      trial = duel_.run(worker, draw.input, {.reference_limit = duel_.generous_reference_limit()});
      if (trial.kind == Trial::Kind::reference_failed) return duel_.blame_reference(std::move(trial));
    }
    if (trial.ready.answer) locked([&] { reach_.answered(hardness, trial.reference_time); });
    return trial;
  }

  bool draw_back(const Hardness& hardness, Verdict verdict) {
    if (!reach_.gave_up(hardness)) return false;
    trouble_ = verdict;
    return true;
  }

  void count(ExitStatus outcome) {
    if (outcome.error) std::rethrow_exception(outcome.error);
    if (!outcome.exists) return end_with(Hunt::End::no_more_inputs);
    const auto first = first_turns_.find(outcome.hash);
    const bool is_new = outcome.kind && (first == first_turns_.end() || first->second + 1 == counted_turns_);
    hunt_.refused += is_new && outcome.kind == Trial::Kind::invalid ? 1 : 0;
    if (!is_new || outcome.kind == Trial::Kind::invalid) {
      if (++idle_turns_ >= supply_.patience()) end_with(Hunt::End::no_more_inputs);
      return;
    }
    idle_turns_ = 0;
    ++hunt_.inputs;
    hunt_.largest = std::max(hunt_.largest, outcome.bytes);
    if (outcome.kind == Trial::Kind::passed || outcome.finding) {
      ++hunt_.checked;
      hunt_.largest_checked = std::max(hunt_.largest_checked, outcome.bytes);
    }
    hunt_.finding = std::move(outcome.finding);
    if (hunt_.finding || has_run_enough()) end_with(hunt_.finding ? Hunt::End::found : Hunt::End::iterations);
  }

  void end_with(Hunt::End end) {
    hunt_.end = end;
    over_ = true;
  }

  /// A finding may be waiting for an earlier turn that will now never end.
  void keep_any_finding() {
    for (auto& entry : waiting_) {
      if (!hunt_.finding) hunt_.finding = std::move(entry.second.finding);
    }
  }

  std::string describe_reach() const {
    if (!trouble_) return {};
    const std::string_view trouble = trouble_ == Verdict::time_limit     ? "is too slow for"
                                     : trouble_ == Verdict::memory_limit ? "runs out of memory on"
                                                                         : "fails on";
    std::vector<std::string> limits;
    if (reach_.limits_bulk()) limits.push_back(fmt::format("of up to {}", to_string(hunt_.largest_checked)));
    if (reach_.limits_magnitude())
      limits.push_back(fmt::format("with numbers up to {:.0f}", reach_.most_magnitude()));
    const std::string& name = duel_.reference()->solution.name;
    if (limits.empty()) return fmt::format("{} {} a few inputs", name, trouble);
    return fmt::format("{} {} large inputs, so their size was lowered: it answered those {}", name, trouble,
                       join(limits, " and "));
  }

  template <typename Action>
  auto locked(const Action& action) -> decltype(action()) {
    const std::lock_guard lock(mutex_);
    return action();
  }

  const Duel& duel_;
  Supply& supply_;
  const HuntLimits& limits_;
  Observer& observer_;
  const Clock::time_point start_ = Clock::now();

  std::mutex mutex_;
  Reach reach_;
  std::optional<Verdict> trouble_;  ///< The reference's last.
  std::unordered_map<Hash, std::size_t> first_turns_;
  std::map<std::size_t, ExitStatus> waiting_;  ///< For earlier turns to end.
  std::size_t counted_turns_ = 0;
  std::size_t idle_turns_ = 0;
  bool over_ = false;
  Hunt hunt_;
};

}  // namespace

Hunt hunt(const Duel& duel, Supply& supply, const HuntLimits& limits, Observer& observer) {
  return Hunter(duel, supply, limits, observer).run();
}

}  // namespace judge::search
