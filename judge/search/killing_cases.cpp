#include "search/killing_cases.hpp"

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>

#include "search/shrink.hpp"

namespace judge::search {
namespace {

using namespace std::chrono_literals;

Duration time_of_reference(const grade::Context& context, const grade::ReadyCase& ready) {
  return context.reference.attempt(context.session.workers.first(), ready).execution.result.cpu_time;
}

std::optional<grade::ReadyCase> smaller_failure(const grade::Context& context,
                                                const input::Description& description, const Suspect& suspect,
                                                Duration budget) {
  // A time-out on a longer input than this is slowness, not a hang, and a smaller input would not show it.
  constexpr ByteSize longest_hanging_input = ByteSize::kibibytes(1);
  const auto& [ready, result] = *suspect.counterexample;
  const bool timed_out = result.verdict == Verdict::time_limit;
  if (timed_out && ready.input.size() > longest_hanging_input.bytes) return std::nullopt;

  const Duration reference_time = time_of_reference(context, ready);
  const ReferenceComparison comparison(
      context, suspect.built,
      brief_limit(timed_out ? reference_time : std::max(reference_time, result.cpu_time)));
  Observer silent;
  ComparisonResult smaller =
      shrink(comparison, description, {ComparisonResult::Kind::failed, ready, result, {}, reference_time},
             {.budget = budget, .exploring = timed_out ? 1ms : 100ms}, silent)
          .failure;
  context.session.cancellation.throw_if_requested();
  // Shrinking lets counts fall below their overrides, which a subtask does not allow.
  if (smaller.ready.input.hash() == ready.input.hash() || description.validate(smaller.ready.input.text()))
    return std::nullopt;
  comparison.add_answer(context.session.workers.first(), smaller, context.problem.time_limit);
  if (smaller.ready.answer) smaller.ready.answer = Blob(smaller.ready.answer->text());
  if (grade::needs_answers(context.problem) && !smaller.ready.answer) return std::nullopt;
  return smaller.ready;
}

/// Time-outs do not count, since each would have to be waited for.
bool also_kills(const grade::Context& context, grade::Worker& worker, Suspect& suspect,
                const grade::ReadyCase& ready, Duration limit) {
  const grade::RunOptions run_options{.time_limit = limit, .confirm = false, .warm = true, .explain = false};
  const Verdict verdict = grade_case(context, worker, suspect.built, ready, run_options).verdict;
  if (!is_failure(verdict) || verdict == Verdict::time_limit) return false;
  const std::optional<ProvenFailure> proof = prove_failure(context, worker, suspect.built, ready);
  std::optional<ProvenFailure>& own = suspect.counterexample;
  if (proof && (!own || ready.input.size() < own->ready.input.size())) own = proof;
  return proof.has_value();
}

}  // namespace

void shrink_counterexamples(const grade::Context& context, const input::Description& description,
                            std::span<Suspect> suspects, Clock::time_point deadline, Observer& observer) {
  std::vector<Suspect*> refuted;
  for (Suspect& suspect : suspects) {
    if (suspect.counterexample) refuted.push_back(&suspect);
  }
  std::vector<std::optional<grade::ReadyCase>> smaller(refuted.size());
  for (std::size_t index = 0; index < refuted.size(); ++index) {
    observer.progress("shrinking inputs", index, refuted.size());
    const auto share = std::chrono::duration_cast<Duration>(deadline - Clock::now()) /
                       static_cast<int>(refuted.size() - index);
    if (share > 0s)
      smaller[index] = smaller_failure(context, description, *refuted[index], std::min<Duration>(share, 2s));
  }
  context.session.workers.for_each(refuted.size(), [&](grade::Worker& worker, std::size_t index) {
    if (!smaller[index]) return;
    std::optional<ProvenFailure> proof =
        prove_failure(context, worker, refuted[index]->built, *smaller[index]);
    if (proof) refuted[index]->counterexample = std::move(proof);
  });
}

std::vector<KillingCase> choose_killing_cases(const grade::Context& context, std::span<Suspect> suspects,
                                              Clock::time_point deadline, Observer& observer) {
  std::vector<KillingCase> cases;
  std::set<Hash> seen;
  for (const Suspect& suspect : suspects) {
    const std::optional<ProvenFailure>& own = suspect.counterexample;
    if (own && seen.insert(own->ready.input.hash()).second) cases.push_back({own->ready});
  }
  std::ranges::stable_sort(cases, {}, [](const KillingCase& each) { return each.ready.input.size(); });
  std::vector<Duration> limits;
  limits.reserve(cases.size());
  for (const KillingCase& each : cases) limits.push_back(brief_limit(time_of_reference(context, each.ready)));

  std::vector<std::vector<std::size_t>> killers(suspects.size());
  std::atomic<std::size_t> done = 0;
  context.session.workers.for_each(suspects.size(), [&](grade::Worker& worker, std::size_t index) {
    const std::optional<ProvenFailure> own = suspects[index].counterexample;
    for (std::size_t at = 0; at < cases.size(); ++at) {
      const bool is_own = own && own->ready.input.hash() == cases[at].ready.input.hash();
      if (is_own || (Clock::now() < deadline &&
                     also_kills(context, worker, suspects[index], cases[at].ready, limits[at])))
        killers[index].push_back(at);
    }
    observer.progress("choosing cases", ++done, suspects.size());
  });
  for (std::size_t index = 0; index < suspects.size(); ++index) {
    for (const std::size_t at : killers[index]) cases[at].kills.push_back(index);
  }
  return greedy_cover(std::move(cases));
}

std::vector<KillingCase> greedy_cover(std::vector<KillingCase> candidates) {
  std::vector<KillingCase> chosen;
  while (true) {
    const auto best =
        std::ranges::max_element(candidates, {}, [](const KillingCase& each) { return each.kills.size(); });
    if (best == candidates.end() || best->kills.empty()) return chosen;
    chosen.push_back(*best);
    for (KillingCase& each : candidates)
      std::erase_if(each.kills,
                    [&](std::size_t killed) { return std::ranges::count(chosen.back().kills, killed) > 0; });
  }
}

}  // namespace judge::search
