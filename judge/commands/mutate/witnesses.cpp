#include "commands/mutate/witnesses.hpp"

#include <algorithm>
#include <atomic>
#include <set>

#include "commands/mutate/case_queue.hpp"
#include "search/shrink.hpp"

namespace judge::commands::mutate {
namespace {

using namespace std::chrono_literals;

/// A time-out on a longer input than this is slowness, not a hang, and a smaller input would not show it.
constexpr ByteSize longest_hanging_input = ByteSize::kibibytes(1);

Duration time_of_reference(const grade::Context& context, grade::Worker& worker,
                           const grade::ReadyCase& ready) {
  return execute(context, worker, *context.reference.built(worker), ready, {.confirm = false})
      .result.cpu_time;
}

std::optional<grade::ReadyCase> smaller_failure(const grade::Context& context, const Survivor& survivor,
                                                Duration budget) {
  grade::Worker& worker = context.session.workers.first();
  const Witness& witness = *survivor.mutant->witness;
  const bool timed_out = witness.result.verdict == Verdict::time_limit;
  if (timed_out && witness.ready.input.size() > longest_hanging_input.bytes) return std::nullopt;

  const Duration reference_time = time_of_reference(context, worker, witness.ready);
  const search::ReferenceComparison duel(context, survivor.built, brief_limit(reference_time));
  Observer silent;
  search::ShrinkResult reduction = search::shrink(
      duel, *context.inputs.description(),
      {search::ComparisonResult::Kind::failed, witness.ready, witness.result, {}, reference_time},
      {.budget = budget, .exploring = timed_out ? 1ms : 100ms}, silent);
  context.session.cancellation.throw_if_requested();
  if (reduction.failure.ready.input.hash() == witness.ready.input.hash()) return std::nullopt;
  duel.add_answer(worker, reduction.failure, context.problem.time_limit);
  if (grade::needs_answers(context.problem) && !reduction.failure.ready.answer) return std::nullopt;
  grade::ReadyCase smaller = reduction.failure.ready;
  if (smaller.answer) smaller.answer = Blob(smaller.answer->text());
  return smaller;
}

/// The distinct witnesses, the smallest first.
std::vector<Remedy> candidate_remedies(const std::vector<Survivor>& survivors) {
  std::vector<Remedy> remedies;
  std::set<Hash> seen;
  for (const Survivor& survivor : survivors) {
    const std::optional<Witness>& witness = survivor.mutant->witness;
    if (witness && seen.insert(witness->ready.input.hash()).second) remedies.push_back({witness->ready});
  }
  std::ranges::stable_sort(remedies, {}, [](const Remedy& remedy) { return remedy.ready.input.size(); });
  return remedies;
}

/// Time-outs do not count, since each would have to be waited for.
bool also_kills(const grade::Context& context, grade::Worker& worker, Survivor& survivor,
                const Remedy& remedy, Duration limit) {
  const grade::RunOptions run_options{.time_limit = limit, .confirm = false, .warm = true, .explain = false};
  const Verdict verdict = grade_case(context, worker, survivor.built, remedy.ready, run_options).verdict;
  if (!is_failure(verdict) || verdict == Verdict::time_limit) return false;
  const std::optional<Witness> proof = prove(context, worker, survivor.built, remedy.ready);
  Mutant& mutant = *survivor.mutant;
  if (proof && (!mutant.witness || remedy.ready.input.size() < mutant.witness->ready.input.size())) {
    mutant.witness = proof;
    mutant.status = Mutant::Status::missed;
  }
  return proof.has_value();
}

std::vector<Remedy> greedy_cover(std::vector<Remedy> candidates) {
  std::vector<Remedy> chosen;
  while (true) {
    const auto best =
        std::ranges::max_element(candidates, {}, [](const Remedy& remedy) { return remedy.kills.size(); });
    if (best == candidates.end() || best->kills.empty()) return chosen;
    chosen.push_back(*best);
    for (Remedy& remedy : candidates) {
      std::erase_if(remedy.kills, [&](const Mutant* mutant) {
        return std::ranges::count(chosen.back().kills, mutant) > 0;
      });
    }
  }
}

}  // namespace

void shrink_witnesses(const grade::Context& context, std::vector<Survivor>& survivors,
                      Clock::time_point deadline, Observer& observer) {
  if (context.inputs.description() == nullptr) return;
  std::vector<Survivor*> missed;
  for (Survivor& survivor : survivors) {
    if (survivor.mutant->witness) missed.push_back(&survivor);
  }
  std::vector<std::optional<grade::ReadyCase>> smaller(missed.size());
  for (std::size_t index = 0; index < missed.size(); ++index) {
    observer.progress("shrinking inputs", index, missed.size());
    const auto share = std::chrono::duration_cast<Duration>(deadline - Clock::now()) /
                       static_cast<int>(missed.size() - index);
    if (share > 0s) smaller[index] = smaller_failure(context, *missed[index], std::min<Duration>(share, 2s));
  }
  context.session.workers.for_each(missed.size(), [&](grade::Worker& worker, std::size_t index) {
    if (!smaller[index]) return;
    std::optional<Witness> proof = prove(context, worker, missed[index]->built, *smaller[index]);
    if (proof) missed[index]->mutant->witness = std::move(proof);
  });
}

std::vector<Remedy> choose_remedies(const grade::Context& context, std::vector<Survivor>& survivors,
                                    Clock::time_point deadline, Observer& observer) {
  grade::Workers& workers = context.session.workers;
  std::vector<Remedy> remedies = candidate_remedies(survivors);
  std::vector<Duration> limits;
  limits.reserve(remedies.size());
  for (const Remedy& remedy : remedies)
    limits.push_back(brief_limit(time_of_reference(context, workers.first(), remedy.ready)));

  std::vector<std::vector<Remedy*>> killers(survivors.size());
  std::atomic<std::size_t> done = 0;
  workers.for_each(survivors.size(), [&](grade::Worker& worker, std::size_t index) {
    const std::optional<Witness> own = survivors[index].mutant->witness;
    for (std::size_t at = 0; at < remedies.size(); ++at) {
      const bool is_own = own && own->ready.input.hash() == remedies[at].ready.input.hash();
      if (is_own || (Clock::now() < deadline &&
                     also_kills(context, worker, survivors[index], remedies[at], limits[at]))) {
        killers[index].push_back(&remedies[at]);
      }
    }
    observer.progress("choosing cases", ++done, survivors.size());
  });
  for (std::size_t index = 0; index < survivors.size(); ++index) {
    for (Remedy* remedy : killers[index]) remedy->kills.push_back(survivors[index].mutant);
  }
  return greedy_cover(std::move(remedies));
}

}  // namespace judge::commands::mutate
