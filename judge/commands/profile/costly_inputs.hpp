#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "commands/profile/collisions.hpp"
#include "commands/profile/timer.hpp"
#include "input/search/editor.hpp"
#include "search/search.hpp"

namespace judge::commands::profile {

// The keys under which a search keeps the inputs that are worth editing. Those of branches follow.
inline constexpr std::uint64_t most_time_key = 0;
inline constexpr std::uint64_t most_work_key = 1;

/// A uniformly random input at the bounds, or failing that any large one.
search::Candidate first_large_input(const Timer& timer, std::uint64_t attempt);

/// Inputs that are likely to be slow. A fixed plan comes first: the first input again, colliding keys, stored
/// cases and the generator's shapes. Then edits of the costliest so far, with random inputs in between. For
/// one worker.
class CostlyInputs : public search::InputSource {
 public:
  enum Strategy : std::size_t { made_afresh, edited };

  CostlyInputs(const grade::Context& context, const Timer& timer, const search::Candidate& first,
               const FindCollisions& find_collisions);

  std::optional<search::Candidate> draw(grade::Worker& worker, std::uint64_t run,
                                        const search::Corpus& kept) override;
  std::size_t patience() const override { return 2000; }
  std::size_t left_of_plan() const { return plan_.size() - next_; }

 private:
  using Step = std::function<std::optional<search::Candidate>(grade::Worker&)>;

  void plan_collisions(const FindCollisions& find_collisions);
  void plan_shapes();
  std::optional<search::Candidate> edit(const search::Corpus& kept);

  const Timer& timer_;
  search::Candidate first_;
  input::Editor editor_;
  input::Random random_;
  std::vector<Step> plan_;
  std::size_t next_ = 0;
};

}  // namespace judge::commands::profile
