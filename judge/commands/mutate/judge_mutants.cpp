#include "commands/mutate/judge_mutants.hpp"

#include <algorithm>
#include <atomic>

namespace judge::commands::mutate {
namespace {

constexpr std::size_t largest_batch = 40;
constexpr std::size_t smallest_batch = 4;

class MutantJudge {
 public:
  MutantJudge(const grade::Context& context, const MutantBuilder& builder, CaseQueue& cases,
              std::vector<Mutant>& mutants, Observer& observer)
      : workers_(context.session.workers),
        builder_(builder),
        cases_(cases),
        mutants_(mutants),
        observer_(observer) {}

  void screen_in_batches(Clock::time_point deadline) {
    std::vector<std::size_t> waiting = not_reached();
    std::erase_if(waiting, [&](std::size_t mutant) { return !builder_.can_batch(mutant); });
    if (waiting.size() < smallest_batch) return;
    const std::size_t rounds = (waiting.size() - 1) / (largest_batch * workers_.size()) + 1;
    std::vector<std::vector<std::size_t>> batches(
        std::min(rounds * workers_.size(), waiting.size() / smallest_batch));
    for (std::size_t at = 0; at < waiting.size(); ++at) batches[at % batches.size()].push_back(waiting[at]);

    workers_.while_true(batches.size(), [&](grade::Worker& worker, std::size_t index) {
      return Clock::now() < deadline && screen(worker, batches[index], deadline);
    });
  }

  std::vector<SurvivingMutant> judge_each(Clock::time_point deadline) {
    const std::vector<std::size_t> waiting = not_reached();
    std::vector<std::optional<SurvivingMutant>> outcomes(waiting.size());
    workers_.while_true(waiting.size(), [&](grade::Worker& worker, std::size_t index) {
      if (Clock::now() > deadline) return false;
      outcomes[index] = judge_one(worker, waiting[index], deadline);
      return true;
    });
    std::vector<SurvivingMutant> survivors;
    for (std::optional<SurvivingMutant>& outcome : outcomes) {
      if (outcome) survivors.push_back(std::move(*outcome));
    }
    return survivors;
  }

 private:
  /// In a fixed but scattered order, so that a short budget samples the whole source.
  std::vector<std::size_t> not_reached() {
    std::vector<std::size_t> numbers;
    for (std::size_t number = 0; number < mutants_.size(); ++number) {
      if (mutants_[number].status == Mutant::Status::not_reached) numbers.push_back(number);
    }
    std::ranges::sort(numbers, {}, [](std::size_t number) { return Hasher().add(number).finish().low; });
    settled_ = mutants_.size() - numbers.size();
    observer_.progress("judging mutants", settled_, mutants_.size());
    return numbers;
  }

  void settle(std::size_t number, Mutant::Status status, const Case* killer = nullptr) {
    mutants_[number].status = status;
    if (killer != nullptr) mutants_[number].killer = killer->name;
    observer_.progress("judging mutants", ++settled_, mutants_.size());
  }

  /// False if this source does not work as a batch.
  bool screen(grade::Worker& worker, const std::vector<std::size_t>& numbers, Clock::time_point deadline) {
    const MutantBuilder::Batch batch = builder_.build_batch(worker, numbers);
    if (!batch.control) return false;
    for (const std::size_t number : batch.not_compiled) settle(number, Mutant::Status::not_compiled);
    // All versions initialise their globals, which may read input or, in a mutant, crash.
    if (cases_.run(worker, *batch.control, CaseQueue::Build::batched, deadline).killer != nullptr)
      return true;
    for (const auto& [number, built] : batch.mutants) {
      const Case* killer = cases_.run(worker, built, CaseQueue::Build::batched, deadline).killer;
      if (killer != nullptr) settle(number, Mutant::Status::killed, killer);
    }
    return true;
  }

  std::optional<SurvivingMutant> judge_one(grade::Worker& worker, std::size_t number,
                                           Clock::time_point deadline) {
    grade::BuiltSolution built = builder_.build(worker, number);
    if (!built.compiled() || builder_.is_same_binary(built)) {
      settle(number, built.compiled() ? Mutant::Status::same_binary : Mutant::Status::not_compiled);
      return std::nullopt;
    }
    const CaseQueue::Result result = cases_.run(worker, built, CaseQueue::Build::ordinary, deadline);
    if (!result.finished) return std::nullopt;
    settle(number, result.killer != nullptr ? Mutant::Status::killed : Mutant::Status::undecided,
           result.killer);
    if (result.killer != nullptr) return std::nullopt;
    return SurvivingMutant{number, std::move(built)};
  }

  grade::Workers& workers_;
  const MutantBuilder& builder_;
  CaseQueue& cases_;
  std::vector<Mutant>& mutants_;
  Observer& observer_;
  std::atomic<std::size_t> settled_ = 0;
};

}  // namespace

std::vector<SurvivingMutant> judge_mutants(const grade::Context& context, const MutantBuilder& builder,
                                           CaseQueue& cases, std::vector<Mutant>& mutants,
                                           Clock::time_point deadline, Observer& observer) {
  MutantJudge judge(context, builder, cases, mutants, observer);
  const bool is_first_pass = std::ranges::all_of(
      mutants, [](const Mutant& mutant) { return mutant.status == Mutant::Status::not_reached; });
  // Batches only ever kill, so they must leave time for finding survivors.
  if (is_first_pass) judge.screen_in_batches(deadline - (deadline - Clock::now()) / 3);
  return judge.judge_each(deadline);
}

}  // namespace judge::commands::mutate
