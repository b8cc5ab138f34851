#include "commands/stress/stress.hpp"

#include <fmt/format.h>

#include <memory>

#include "commands/stress/counterexample.hpp"
#include "commands/stress/shrinking.hpp"
#include "formats/case_writer.hpp"
#include "suite/build_all.hpp"
#include "suite/diagnose_crash.hpp"
#include "suite/input_file.hpp"
#include "suite/time_limit.hpp"

namespace judge::commands::stress {
namespace {

constexpr std::string_view example_format = "--input-format 'n: 1..1e5; a[n]: 1..1e9'";

bool is_same_program(const grade::BuiltSolution& one, const grade::BuiltSolution& other) {
  const fs::path& path = one.solution.source.path;
  const fs::path& other_path = other.solution.source.path;
  return one.build.program->key == other.build.program->key ||
         (one.language == other.language && path != other_path && fs::is_regular_file(path) &&
          fs::is_regular_file(other_path) && one.build.files.size() <= 1 &&
          read_file(path) == read_file(other_path));
}

/// The steps that `stress` and `shrink` share, before and after they have a failure.
class StressRun {
 public:
  StressRun(grade::Context& context, const ShrinkRequest& request, Observer& observer)
      : context_(context), request_(request), observer_(observer) {
    const Problem& problem = context.problem;
    if (request.save) formats::require_writable(problem);
    std::vector<suite::BuildRequest> entries = {{request.solution, request.build}};
    if (problem.reference && grade::needs_answers(problem)) entries.push_back({*problem.reference});
    std::vector<grade::BuiltSolution> built = suite::build_all(context, entries, observer);
    for (const grade::BuiltSolution& each : built) result.builds.push_back(each.build);
    solution_ = std::move(built.front());
    result.problem = problem.name;
    result.solution = request.solution.name;
    result.has_checker_program = !checker_programs(context.problem.checking).empty();
    if (!solution_.compiled()) {
      result.compile_error = solution_.build.log;
      return;
    }
    if (built.size() > 1) context.reference.adopt(std::move(built.back()));
    build_validators(context, observer);
    suite::settle_time_limit(context, observer);

    const grade::BuiltSolution* reference = comparison_.emplace(context, solution_).reference();
    if (reference == nullptr) return;
    result.reference = reference->solution.name;
    if (is_same_program(solution_, *reference)) {
      result.notes.push_back(
          fmt::format("{} is being held against itself, so no wrong answer can show. Name another solution "
                      "with --against.",
                      result.solution));
    }
  }

  /// Null if the solution does not compile.
  const search::ReferenceComparison* comparison() const { return comparison_ ? &*comparison_ : nullptr; }
  grade::Worker& worker() const { return context_.session.workers.first(); }

  /// Makes a finding the result, and shrinks it if it is the solution's fault.
  void conclude(search::FoundFailure finding, const ShrinkMeans& means, const search::ShrinkLimits& limits) {
    const ByteSize first_size{finding.failure.ready.input.size()};
    Counterexample& found = result.counterexample.emplace(Counterexample{std::move(finding), first_size});
    search::ComparisonResult& failure = found.finding.failure;
    try {
      if (!result.interrupted && !failure.fails_with(Verdict::judge_error)) {
        found.shrinking = shrink_failure(*comparison_, means, failure, limits, result.notes, observer_);
        failure = found.shrinking->failure;
        if (found.shrinking->seed) found.finding.first.seed = found.shrinking->seed;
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
    for (const std::string& note : {doubt_about_input(*comparison_, failure),
                                    doubt_about_answer(*comparison_, failure, request_.names_reference)}) {
      if (!note.empty()) result.notes.push_back(note);
    }
    if (!failure.fails_with(Verdict::runtime_error)) return;
    observer_.progress("looking for the cause of the crash");
    failure.result.message +=
        suite::diagnose_crash(context_, worker(), solution_, request_.build, failure.ready);
  }

  void keep(Counterexample& found) {
    const search::ComparisonResult& failure = found.finding.failure;
    try {
      // A function's arguments can be read again without the description.
      grade::ReadyCase kept = failure.ready;
      kept.input = context_.inputs.functions().shown_input(kept.input);
      found.input_file = suite::keep_input(context_.session.cache, kept.input, kept.answer);
      if (request_.save && !failure.fails_with(Verdict::judge_error))
        found.saved_as = save_as_case(context_.problem, request_, failure);
    } catch (const Error& error) {
      result.error = error;
    }
  }

  grade::Context& context_;
  const ShrinkRequest& request_;
  Observer& observer_;
  grade::BuiltSolution solution_;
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
      fmt::format(
          "save a sample as 1.in, paste the statement into --statement -, describe the input as in {}, "
          "or name a program with --generator 'gen.py {{seed}}'",
          example_format));
}

/// A flaky solution may need several runs to fail.
search::ComparisonResult first_failure_on(const search::ReferenceComparison& comparison,
                                          grade::Worker& worker, const Blob& input) {
  constexpr int most_tries = 5;
  const Clock::time_point start = Clock::now();
  const search::CompareOptions options{.warm = false};
  search::ComparisonResult compared = comparison.run(worker, grade::ReadyCase(input), options);
  for (int tries = 1; tries < most_tries && compared.kind == search::ComparisonResult::Kind::passed &&
                      time_since(start) < std::chrono::seconds(1);
       ++tries) {
    compared = comparison.run(worker, grade::ReadyCase(input), options);
  }
  return compared.kind == search::ComparisonResult::Kind::reference_failed
             ? comparison.blame_reference(std::move(compared))
             : compared;
}

}  // namespace

StressResult stress(grade::Context& context, const StressRequest& request, Observer& observer) {
  const std::optional<input::Description> description = description_to_search(context, request);
  StressRun steps(context, request.common, observer);
  StressResult& result = steps.result;
  result.shard = request.limits.shard;
  const search::ReferenceComparison* comparison = steps.comparison();
  if (comparison == nullptr) return std::move(result);

  search::FailureSearch goal(
      *comparison, {request.limits, request.common.build, request.common.doubts_description}, observer);
  search::SourceOptions inputs{.description = description,
                               .generator = request.generator,
                               .seed = request.seed,
                               .limits = request.limits,
                               .programs = {&comparison->solution(), comparison->reference()},
                               .largest_scale = [&] { return goal.largest_scale(); }};
  if (request.exhaustive) {
    search::ExhaustiveInputs listing(*description);
    result.searched = goal.run(listing);
    result.covered = listing.covered_before(result.searched->next_run);
  } else {
    result.searched = goal.run(*search::inputs_for(context, inputs));
  }
  const search::FailureSearchResult& searched = *result.searched;
  result.interrupted = searched.end == search::SearchResult::End::interrupted;
  if (!searched.finding) {
    result.notes.insert(result.notes.end(), searched.notes.begin(), searched.notes.end());
    if (!result.interrupted) result.error = searched.obstacle;
    return std::move(result);
  }
  search::ShrinkLimits limits = request.common.shrinking;
  // A solution that is merely slow needs a large input, and each try at a smaller one takes long.
  if (searched.finding->failure.fails_with(Verdict::time_limit)) limits.budget /= 3;
  std::optional<search::GeneratorInputs> further;
  if (request.generator) further.emplace(context, *request.generator, request.seed + searched.next_run);
  steps.conclude(*searched.finding,
                 {description ? &*description : nullptr, further ? &*further : nullptr,
                  request.generator || searched.finding->first.test != nullptr},
                 limits);
  return std::move(result);
}

StressResult shrink(grade::Context& context, const ShrinkRequest& request, const Blob& input,
                    const fs::path& file, Observer& observer) {
  const input::Description* description = context.inputs.description();
  if (description == nullptr && !can_shrink_text(context.problem)) {
    throw Error("shrinking needs a description of the input, to keep it valid",
                fmt::format("give one, as in {}; or else name a program with --validator or --against",
                            example_format));
  }
  const Blob text = context.inputs.cleaned(input);
  if (description != nullptr) {
    if (const auto violation = description->validate(text.view().bytes(), input::Layout::lenient))
      throw violation->in(file);
  }

  StressRun steps(context, request, observer);
  const search::ReferenceComparison* comparison = steps.comparison();
  if (comparison == nullptr) return std::move(steps.result);
  observer.progress("running the input as it is");
  if (const auto objection = context.inputs.validators_objection(steps.worker(), text, nullptr))
    throw Error(Location{file}, *objection);
  search::ComparisonResult compared = first_failure_on(*comparison, steps.worker(), text);
  if (compared.kind == search::ComparisonResult::Kind::unchecked) {
    throw Error(Location{file},
                fmt::format("{} ends well on this input, and there is nothing to check its output against",
                            request.solution.name),
                "name a correct solution, however slow, with --against");
  }
  if (compared.kind == search::ComparisonResult::Kind::failed)
    steps.conclude({std::move(compared)}, {description}, request.shrinking);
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
