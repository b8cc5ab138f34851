#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "input/search/editor.hpp"
#include "search/input_source.hpp"
#include "search/time_shares.hpp"

namespace judge::search {

/// The known cases, a hundred tiny inputs, and then a mix of strategies: fresh inputs of every size, packed
/// sub-tests, and edits of known cases and of the corpus. Or the known cases and then a generator's inputs.
/// Under a budget each strategy gets a share of the time. In a counted search it gets a share of the runs.
class MixedInputs : public InputSource {
 public:
  MixedInputs(const grade::Context& context, SourceOptions options);

  std::optional<Candidate> draw(grade::Worker& worker, std::uint64_t run, const Corpus& kept) override;
  void record(const Candidate& candidate, Duration time, bool was_repeat) override;
  bool edits_kept_inputs() const override { return editor_.has_value(); }
  std::size_t patience() const override;
  void report(SearchResult& result) override;

 private:
  enum class Method {
    known,
    generator,
    opening,   ///< The tiny inputs of `judge gen`.
    generate,  ///< As `judge gen` does.
    uniform,   ///< With values spread over their whole ranges, which gives the largest sums of distances.
    draw,      ///< With likely values.
    pack,
    edit_known,
    edit_kept,
  };

  struct Strategy {
    Method method;
    int share;
    input::Size size;
    bool small_numbers = false;

    Duration spent{};
    Duration slowest{};
    std::size_t made = 0;
    std::size_t not_made = 0;
    int time_outs = 0;
    std::size_t pack_size = 100;
  };

  struct Choice {
    std::size_t strategy;
    const Case* test;  ///< Set if a known case is due.
  };

  static std::vector<Strategy> strategies_for(const SourceOptions& options);
  void load_parents();
  input::Dictionary dictionary() const;

  Choice choose(std::uint64_t run, bool is_retry, const Corpus& kept, input::Random& random);
  bool is_usable(const Strategy& strategy, const Corpus& kept) const;
  bool is_due(input::Size size) const;
  std::optional<Candidate> make(const Strategy& strategy, std::uint64_t run, std::uint64_t seed,
                                const Corpus& kept, input::Random& random) const;
  std::optional<Candidate> edit(const Candidate& parent, const Corpus& kept, input::Random& random) const;
  const Candidate& known_parent(input::Random& random) const;

  const grade::Context& context_;
  const SourceOptions options_;
  const std::optional<Duration> budget_;  ///< Unset in a counted search.
  std::vector<const Case*> known_;        ///< Each has the run of its index.
  std::vector<Candidate> parents_;        ///< The small known inputs, the smallest first.
  std::optional<input::Editor> editor_;
  std::optional<GeneratorInputs> generator_;

  std::mutex mutex_;
  std::vector<Strategy> strategies_;
  std::optional<TimeShares> shares_;
  std::size_t repeats_in_a_row_ = 0;
  std::vector<const Case*> postponed_;  ///< Known cases that were taking too long to run first.
  std::vector<Blob> at_max_;            ///< The first few inputs of that size.
};

}  // namespace judge::search
