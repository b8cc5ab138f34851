#include "commands/mutate/judge_mutants.hpp"

#include <algorithm>
#include <atomic>

namespace judge::commands::mutate {
namespace {

constexpr std::size_t largest_bundle = 40;
constexpr std::size_t smallest_bundle = 4;

class MutantJudge {
 public:
  MutantJudge(const grade::Context& context, const MutantBuilder& builder, CaseQueue& cases,
              std::vector<Mutant>& mutants, Observer& observer)
      : workers_(context.session.workers),
        builder_(builder),
        cases_(cases),
        mutants_(mutants),
        observer_(observer) {}

  void screen_in_bundles(Clock::time_point deadline) {
    std::vector<std::size_t> waiting = not_reached();
    std::erase_if(waiting, [&](std::size_t mutant) { return !builder_.can_bundle(mutant); });
    if (waiting.size() < smallest_bundle) return;
    const std::size_t rounds = (waiting.size() - 1) / (largest_bundle * workers_.size()) + 1;
    std::vector<std::vector<std::size_t>> bundles(
        std::min(rounds * workers_.size(), waiting.size() / smallest_bundle));
    for (std::size_t at = 0; at < waiting.size(); ++at) bundles[at % bundles.size()].push_back(waiting[at]);

    workers_.while_true(bundles.size(), [&](grade::Worker& worker, std::size_t index) {
      return Clock::now() < deadline && screen(worker, bundles[index], deadline);
    });
  }

  std::vector<Survivor> judge_each(Clock::time_point deadline) {
    const std::vector<std::size_t> waiting = not_reached();
    std::vector<std::optional<Survivor>> outcomes(waiting.size());
    workers_.while_true(waiting.size(), [&](grade::Worker& worker, std::size_t index) {
      if (Clock::now() > deadline) return false;
      outcomes[index] = judge_one(worker, waiting[index], deadline);
      return true;
    });
    std::vector<Survivor> survivors;
    for (std::optional<Survivor>& outcome : outcomes) {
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

  /// False if this source does not work as a bundle.
  bool screen(grade::Worker& worker, const std::vector<std::size_t>& numbers, Clock::time_point deadline) {
    const MutantBuilder::Bundle bundle = builder_.build_bundle(worker, numbers);
    if (!bundle.control) return false;
    for (const std::size_t number : bundle.not_compiled) settle(number, Mutant::Status::not_compiled);
    // All versions initialise their globals, which may read input or, in a mutant, crash.
    if (cases_.run(worker, *bundle.control, CaseQueue::Build::bundled, deadline).killer != nullptr)
      return true;
    for (const auto& [number, built] : bundle.mutants) {
      const Case* killer = cases_.run(worker, built, CaseQueue::Build::bundled, deadline).killer;
      if (killer != nullptr) settle(number, Mutant::Status::killed, killer);
    }
    return true;
  }

  std::optional<Survivor> judge_one(grade::Worker& worker, std::size_t number, Clock::time_point deadline) {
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
    return Survivor{number, std::move(built)};
  }

  grade::Workers& workers_;
  const MutantBuilder& builder_;
  CaseQueue& cases_;
  std::vector<Mutant>& mutants_;
  Observer& observer_;
  std::atomic<std::size_t> settled_ = 0;
};

}  // namespace

std::vector<Survivor> judge_mutants(const grade::Context& context, const MutantBuilder& builder,
                                    CaseQueue& cases, std::vector<Mutant>& mutants,
                                    Clock::time_point deadline, Observer& observer) {
  MutantJudge judge(context, builder, cases, mutants, observer);
  const bool is_first_pass = std::ranges::all_of(
      mutants, [](const Mutant& mutant) { return mutant.status == Mutant::Status::not_reached; });
  // Bundles only ever kill, so they must leave time for finding survivors.
  if (is_first_pass) judge.screen_in_bundles(deadline - (deadline - Clock::now()) / 3);
  return judge.judge_each(deadline);
}

}  // namespace judge::commands::mutate
