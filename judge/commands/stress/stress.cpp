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
class StressRun {
 public:
  StressRun(grade::Context& context, const ShrinkRequest& request, Observer& observer)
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
    comparison_.emplace(context, built_solutions_.front(), reference);
  }

  const search::ReferenceComparison* comparison() const {
    return comparison_ ? &*comparison_ : nullptr;
  }  ///< Null if the solution does not compile.
  grade::Worker& worker() const { return context_.session.workers.first(); }

  /// Makes a finding the result. `make_smaller` is not called for one that is no fault of the solution.
  void pursue(search::Finding finding, const std::function<search::ShrinkResult(search::ComparisonResult)>& make_smaller) {
    const ByteSize first_size{finding.failure.ready.input.size()};
    Counterexample& found = result.counterexample.emplace(Counterexample{std::move(finding), first_size});
    search::ComparisonResult& failure = found.finding.failure;
    try {
      if (!result.interrupted && !failure.fails_with(Verdict::judge_error)) {
        found.shrinking = make_smaller(failure);
        failure = found.shrinking->failure;
        if (found.shrinking->seed) found.finding.seed = found.shrinking->seed;
        result.interrupted = found.shrinking->end == search::ShrinkResult::End::interrupted;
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
    search::ComparisonResult& failure = found.finding.failure;
    observer_.progress("confirming");
    comparison_->add_answer(worker(), failure, context_.problem.time_limit);
    test_for_flakiness(*comparison_, found);
    if (!request_.explain_crash || !failure.fails_with(Verdict::runtime_error)) return;
    observer_.progress("looking for the cause of the crash");
    std::string cause =
        suite::diagnose_crash(context_, worker(), built_solutions_.front(), request_.build, failure.ready);
    if (!cause.empty()) failure.result.message = std::move(cause);
  }

  void keep(Counterexample& found) {
    const search::ComparisonResult& failure = found.finding.failure;
    try {
      found.input_file = keep_in_cache(context_.session.cache, failure.ready);
      if (request_.save && !failure.fails_with(Verdict::judge_error))
        found.saved_as = save_as_case(context_.problem, request_, failure);
    } catch (const Error& error) {
      result.error = error;
    }
  }

  grade::Context& context_;
  const ShrinkRequest& request_;
  Observer& observer_;
  std::vector<grade::BuiltSolution> built_solutions_;
  std::optional<search::ReferenceComparison> comparison_;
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

std::unique_ptr<search::InputSource> source_for(const grade::Context& context, const StressRequest& request,
                                           const std::optional<input::Description>& description) {
  if (request.generator)
    return std::make_unique<search::GeneratorInputs>(context, *request.generator, request.seed);
  if (request.exhaustive) return std::make_unique<search::ExhaustiveInputs>(*description);
  // A counted search must be repeatable, so the clock has no say in it.
  std::optional<search::TimeShares> shares;
  if (request.limits.budget && !request.limits.iterations) shares.emplace(*request.limits.budget / 20);
  return std::make_unique<search::RandomInputs>(*description, request.seed, std::move(shares));
}

/// A flaky solution may need several runs to fail.
search::ComparisonResult first_failure_on(const search::ReferenceComparison& comparison, grade::Worker& worker, const Blob& input) {
  constexpr int most_tries = 5;
  const Clock::time_point start = Clock::now();
  const search::CompareOptions options{.reference_limit = comparison.generous_reference_limit(), .warm = false};
  search::ComparisonResult compared = comparison.run(worker, input, options);
  for (int tries = 1; tries < most_tries && compared.kind == search::ComparisonResult::Kind::passed &&
                      time_since(start) < std::chrono::seconds(1);
       ++tries) {
    compared = comparison.run(worker, input, options);
  }
  return compared.kind == search::ComparisonResult::Kind::reference_failed ? comparison.blame_reference(std::move(compared)) : compared;
}

}  // namespace

StressResult stress(grade::Context& context, const StressRequest& request, Observer& observer) {
  const std::optional<input::Description> description = description_to_search(context, request);
  StressRun steps(context, request.common, observer);
  StressResult& result = steps.result;
  result.shard = request.limits.shard;
  const search::ReferenceComparison* comparison = steps.comparison();
  if (comparison == nullptr) return std::move(result);
  if (request.generator) context.tools.program_of(steps.worker(), *request.generator, "generator");

  const std::unique_ptr<search::InputSource> source = source_for(context, request, description);
  const search::SearchResult& search = result.searched.emplace(search::run_search(*comparison, *source, request.limits, observer));
  result.interrupted = search.end == search::SearchResult::End::interrupted;
  if (auto* listing = dynamic_cast<search::ExhaustiveInputs*>(source.get()))
    result.covered = listing->covered_before(search.next_run);
  if (search.finding) {
    steps.pursue(*search.finding, [&](search::ComparisonResult failure) {
      search::ShrinkLimits limits = request.common.shrinking;
      // A solution that is merely slow needs a large input, and each try at a smaller one takes long.
      if (failure.fails_with(Verdict::time_limit)) limits.budget /= 3;
      return description ? search::shrink(*comparison, *description, std::move(failure), limits, observer)
                         : search::shortest_among_next(*comparison, *source, search.next_run, std::move(failure),
                                                       limits, observer);
    });
  }
  return std::move(result);
}

StressResult shrink(grade::Context& context, const ShrinkRequest& request, const Blob& input,
                    const fs::path& file, Observer& observer) {
  const input::Description* description = context.inputs.description();
  if (description == nullptr) {
    throw Error("shrinking needs a description of the input, to keep it valid",
                fmt::format("give one, as in {}", example_format));
  }
  const Blob text = context.inputs.cleaned(input);
  if (const auto violation = description->validate(text.view().bytes(), input::Layout::lenient))
    throw violation->in(file);

  StressRun steps(context, request, observer);
  const search::ReferenceComparison* comparison = steps.comparison();
  if (comparison == nullptr) return std::move(steps.result);
  observer.progress("running the input as it is");
  search::ComparisonResult compared = first_failure_on(*comparison, steps.worker(), text);
  if (compared.kind == search::ComparisonResult::Kind::invalid) throw Error(Location{file}, compared.result.message);
  if (compared.kind == search::ComparisonResult::Kind::unchecked) {
    throw Error(Location{file},
                fmt::format("{} ends well on this input, and there is nothing to check its output against",
                            request.solution.name),
                "name a correct solution, however slow, with --against");
  }
  if (compared.kind == search::ComparisonResult::Kind::failed) {
    steps.pursue({std::move(compared)}, [&](search::ComparisonResult failure) {
      return search::shrink(*comparison, *description, std::move(failure), request.shrinking, observer);
    });
  }
  return std::move(steps.result);
}

ExitStatus exit_status_of(const StressResult& result) {
  if (result.interrupted) return ExitStatus::interrupted;
  if (result.error) return ExitStatus::could_not_judge;
  if (result.compile_error) return ExitStatus::found_failure;
  if (result.counterexample) return exit_status_of(result.counterexample->finding.failure.result.verdict);
  const bool in_vain = result.searched && result.shard.is_whole() &&
                       (result.reference.empty() ? result.searched->inputs : result.searched->checked) == 0;
  return in_vain ? ExitStatus::could_not_judge : ExitStatus::fine;
}

}  // namespace judge::commands::stress
