#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/observer.hpp"
#include "grade/context.hpp"
#include "search/corpus.hpp"
#include "suite/selection.hpp"

// The one search of `stress`, `mutate` and `profile`: a source makes inputs, and a goal tries them.
namespace judge::search {

struct SearchResult;

/// Where a search gets its inputs. Thread-safe.
class InputSource {
 public:
  virtual ~InputSource() = default;

  /// Nothing if there are no more. `kept` holds what the goal found worth editing in earlier runs.
  virtual std::optional<Candidate> draw(grade::Worker& worker, std::uint64_t run, const Corpus& kept) = 0;
  /// Says how long an input took to draw and to try.
  virtual void record(const Candidate& /*candidate*/, Duration /*time*/, bool /*was_repeat*/) {}
  /// Says that no run before this one will be asked for any more.
  virtual void release_before(std::uint64_t /*run*/) {}
  /// Whether it makes any use of the corpus.
  virtual bool edits_kept_inputs() const { return false; }
  /// This many repeats or invalid inputs in a row mean that it has nothing new to give.
  virtual std::size_t patience() const { return 5000; }
  /// Once the search is over, adds what it could not do to the notes, or as the obstacle.
  virtual void report(SearchResult& /*result*/) {}
};

/// What a goal made of one input.
struct AttemptResult {
  enum class Kind {
    checked,
    unchecked,  ///< It ran, but its output was not judged.
    invalid,
    dropped,  ///< It was taking too long, and shows nothing.
  };

  Kind kind = Kind::checked;
  bool ends_search = false;
  std::vector<Feature> features;
};

/// What a search looks for. It keeps its own findings; of two, the one with the lower `run` comes first.
class Goal {
 public:
  virtual ~Goal() = default;

  /// Called on any thread and in any order. Past the budget it is cut short by a Deadline.
  virtual AttemptResult attempt(grade::Worker& worker, const Candidate& candidate) = 0;
  /// Called once, outside the budget and with no attempt under way, when the first inputs have not ended the
  /// search, the source edits kept inputs, and enough of the search is left to repay some preparation.
  virtual void prepare_feedback() {}
  virtual std::string activity() const { return "searching"; }
};

/// A search ends at whichever limit comes first.
struct SearchLimits {
  std::optional<Duration> budget;
  std::optional<std::uint64_t> iterations;  ///< Distinct inputs, of all shards together.
  suite::Shard shard;
  bool one_at_a_time = false;  ///< So that no run slows another.

  /// The budget, if the clock may steer the search. A counted search must be repeatable, so there it may not.
  std::optional<Duration> steering_budget() const { return iterations ? std::nullopt : budget; }
};

struct SearchResult {
  enum class End { reached, budget, iterations, no_more_inputs, interrupted };

  End end = End::budget;
  Duration time{};
  std::uint64_t next_run = 0;  ///< The first that it did not finish.

  std::size_t inputs = 0;    ///< The distinct ones that ran, up to the one that ended it.
  std::size_t checked = 0;   ///< Those of them on which the output was judged too.
  std::size_t subtests = 0;  ///< Those packed into the checked ones.
  std::size_t refused = 0;   ///< Others, that were invalid.
  std::size_t dropped = 0;   ///< Others, that were taking too long.
  ByteSize largest;
  ByteSize largest_checked;
  std::vector<std::string> notes;  ///< Sentences on what was out of its reach.
  std::optional<Error> obstacle;   ///< What kept it from showing anything, unless it reached its goal.
};

/// Gives the source's inputs to the goal on every worker, and skips repeats. With `iterations`, the result
/// does not depend on the number of workers. An interruption is an End, not an exception.
SearchResult run_search(const grade::Context& context, InputSource& source, Goal& goal,
                        const SearchLimits& limits, Observer& observer);

}  // namespace judge::search
