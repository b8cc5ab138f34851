#include "commands/stress/stress.hpp"

#include <fmt/format.h>

#include <functional>
#include <memory>

#include "commands/stress/counterexample.hpp"
#include "formats/case_writer.hpp"
#include "suite/build_all.hpp"
#include "suite/time_limit.hpp"

namespace judge::commands::stress {
namespace {

constexpr std::string_view example_format = "--input-format 'n: 1..1e5; a[n]: 1..1e9'";

/// The steps that `stress` and `shrink` share, before and after they have a failure.
class Refutation {
 public:
  Refutation(grade::Context& context, const RefuteRequest& request, Observer& observer)
      : context_(context), request_(request), observer_(observer) {
    const Problem& problem = context.problem;
    if (request.save) formats::require_writable(problem);
    std::vector<suite::BuildRequest> entries = {{request.solution, request.build}};
    if (problem.reference && grade::needs_answers(context.problem)) entries.push_back({*problem.reference});
    built_solutions_ = suite::build_all(context, entries, observer);

    result.solution = request.solution.name;
    if (!built_solutions_.front().compiled()) {
      result.compile_error = built_solutions_.front().build.log;
      return;
    }
    const grade::BuiltSolution* reference = built_solutions_.size() > 1 ? &built_solutions_.back() : nullptr;
    if (reference != nullptr && !reference->compiled()) {
      throw problem_fault(fmt::format("the reference {} does not compile", reference->solution.name),
                          reference->build.log);
    }
    if (reference != nullptr) result.reference = reference->solution.name;
    suite::settle_time_limit(context, observer);
    duel_.emplace(context, built_solutions_.front(), reference);
  }

  const search::Duel* duel() const {
    return duel_ ? &*duel_ : nullptr;
  }  ///< Null if the solution does not compile.
  grade::Worker& worker() const { return context_.session.workers.first(); }

  /// Makes a finding the result. `make_smaller` is not called for one that is no fault of the solution.
  void pursue(search::Finding finding, const std::function<search::Reduction(search::Trial)>& make_smaller) {
    const ByteSize first_size{finding.trial.ready.input.size()};
    Counterexample& found = result.counterexample.emplace(Counterexample{std::move(finding), first_size});
    search::Trial& failure = found.finding.trial;
    try {
      if (!result.interrupted && !failure.fails_with(Verdict::judge_error)) {
        found.reduction = make_smaller(failure);
        failure = found.reduction->trial;
        if (found.reduction->seed) found.finding.seed = found.reduction->seed;
        result.interrupted = found.reduction->end == search::Reduction::End::interrupted;
        if (!result.interrupted) examine(found);
      }
    } catch (const Cancelled&) {
      result.interrupted = true;
    }
    keep(found);
  }

  StressResult result;

 private:
  void examine(Counterexample& found) {
    search::Trial& failure = found.finding.trial;
    observer_.progress("confirming");
    duel_->add_answer(worker(), failure, context_.problem.time_limit);
    test_for_flakiness(*duel_, found);
    if (!request_.explain_crash || !failure.fails_with(Verdict::runtime_error)) return;
    observer_.progress("looking for the cause of the crash");
    std::string cause =
        suite::diagnose_crash(context_, worker(), built_solutions_.front(), request_.build, failure.ready);
    if (!cause.empty()) failure.result.message = std::move(cause);
  }

  void keep(Counterexample& found) {
    const search::Trial& failure = found.finding.trial;
    try {
      found.input_file = keep_in_cache(context_.session.cache, failure.ready);
      if (request_.save && !failure.fails_with(Verdict::judge_error))
        found.saved_as = save_as_case(context_.problem, request_, failure);
    } catch (const Error& error) {
      result.error = error;
    }
  }

  grade::Context& context_;
  const RefuteRequest& request_;
  Observer& observer_;
  std::vector<grade::BuiltSolution> built_solutions_;
  std::optional<search::Duel> duel_;
};

std::optional<input::Description> description_to_search(const grade::Context& context,
                                                        const StressRequest& request) {
  const input::Description* whole = context.inputs.description();
  if (whole != nullptr)
    return request.overrides ? whole->narrowed(request.overrides->text, request.overrides->where) : *whole;
  if (request.generator) return std::nullopt;
  throw Error(
      "there is nothing to make inputs from",
      fmt::format("describe the input, as in {}, or name a program with --generator 'gen.py {{seed}}'",
                  example_format));
}

std::unique_ptr<search::Supply> supply_for(const grade::Context& context, const StressRequest& request,
                                           const std::optional<input::Description>& description) {
  if (request.generator)
    return std::make_unique<search::GeneratorSupply>(context, *request.generator, request.seed);
  if (request.exhaustive) return std::make_unique<search::ExhaustiveSupply>(*description);
  // A counted search must be repeatable, so the clock has no say in it.
  std::optional<search::TimeShares> shares;
  if (request.limits.budget && !request.limits.iterations) shares.emplace(*request.limits.budget / 20);
  return std::make_unique<search::RandomSupply>(*description, request.seed, std::move(shares));
}

/// A flaky solution may need several runs to fail.
search::Trial first_failure_on(const search::Duel& duel, grade::Worker& worker, const Blob& input) {
  constexpr int most_tries = 5;
  const Clock::time_point start = Clock::now();
  const search::Terms terms{.reference_limit = duel.generous_reference_limit(), .warm = false};
  search::Trial trial = duel.run(worker, input, terms);
  for (int tries = 1; tries < most_tries && trial.kind == search::Trial::Kind::passed &&
                      time_since(start) < std::chrono::seconds(1);
       ++tries) {
    trial = duel.run(worker, input, terms);
  }
  return trial.kind == search::Trial::Kind::reference_failed ? duel.blame_reference(std::move(trial)) : trial;
}

}  // namespace

StressResult stress(grade::Context& context, const StressRequest& request, Observer& observer) {
  const std::optional<input::Description> description = description_to_search(context, request);
  Refutation refutation(context, request.common, observer);
  StressResult& result = refutation.result;
  result.shard = request.limits.shard;
  const search::Duel* duel = refutation.duel();
  if (duel == nullptr) return std::move(result);
  if (request.generator) context.tools.program_of(refutation.worker(), *request.generator, "generator");

  const std::unique_ptr<search::Supply> supply = supply_for(context, request, description);
  const search::Hunt& search = result.hunt.emplace(search::hunt(*duel, *supply, request.limits, observer));
  result.interrupted = search.end == search::Hunt::End::interrupted;
  if (auto* listing = dynamic_cast<search::ExhaustiveSupply*>(supply.get()))
    result.covered = listing->covered_before(search.next_run);
  if (search.finding) {
    refutation.pursue(*search.finding, [&](search::Trial failure) {
      search::ReduceLimits limits = request.common.shrinking;
      // A solution that is merely slow needs a large input, and each try at a smaller one takes long.
      if (failure.fails_with(Verdict::time_limit)) limits.budget /= 3;
      return description ? search::reduce(*duel, *description, std::move(failure), limits, observer)
                         : search::shortest_among_next(*duel, *supply, search.next_run, std::move(failure),
                                                       limits, observer);
    });
  }
  return std::move(result);
}

StressResult shrink(grade::Context& context, const RefuteRequest& request, const Blob& input,
                    const fs::path& file, Observer& observer) {
  const input::Description* description = context.inputs.description();
  if (description == nullptr) {
    throw Error("shrinking needs a description of the input, to keep it valid",
                fmt::format("give one, as in {}", example_format));
  }
  const Blob text = context.inputs.cleaned(input);
  if (const auto violation = description->validate(text.view().bytes(), input::Layout::lenient))
    throw violation->in(file);

  Refutation refutation(context, request, observer);
  const search::Duel* duel = refutation.duel();
  if (duel == nullptr) return std::move(refutation.result);
  observer.progress("running the input as it is");
  search::Trial trial = first_failure_on(*duel, refutation.worker(), text);
  if (trial.kind == search::Trial::Kind::invalid) throw Error(Location{file}, trial.result.message);
  if (trial.kind == search::Trial::Kind::unchecked) {
    throw Error(Location{file},
                fmt::format("{} ends well on this input, and there is nothing to check its output against",
                            request.solution.name),
                "name a correct solution, however slow, with --against");
  }
  if (trial.kind == search::Trial::Kind::failed) {
    refutation.pursue({std::move(trial)}, [&](search::Trial failure) {
      return search::reduce(*duel, *description, std::move(failure), request.shrinking, observer);
    });
  }
  return std::move(refutation.result);
}

ExitStatus exit_status_of(const StressResult& result) {
  if (result.interrupted) return ExitStatus::interrupted;
  if (result.error) return ExitStatus::could_not_judge;
  if (result.compile_error) return ExitStatus::found_failure;
  if (result.counterexample) return exit_status_of(result.counterexample->finding.trial.result.verdict);
  const bool in_vain = result.hunt && result.shard.is_whole() &&
                       (result.reference.empty() ? result.hunt->inputs : result.hunt->checked) == 0;
  return in_vain ? ExitStatus::could_not_judge : ExitStatus::fine;
}

}  // namespace judge::commands::stress
