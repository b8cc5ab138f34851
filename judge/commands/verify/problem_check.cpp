#include "commands/verify/problem_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "commands/verify/health.hpp"
#include "commands/verify/lock_review.hpp"
#include "commands/verify/needed_cases.hpp"
#include "commands/verify/reference.hpp"
#include "commands/verify/tool_tests.hpp"
#include "commands/verify/validation.hpp"
#include "formats/open.hpp"
#include "suite/build_all.hpp"
#include "suite/published.hpp"
#include "suite/time_limit.hpp"

namespace judge::commands::verify {
namespace {

bool has_at_least(Severity severity, const Findings& findings) {
  return std::any_of(findings.begin(), findings.end(),
                     [&](const Finding& finding) { return finding.severity >= severity; });
}

std::vector<suite::ToolInRole> tools_of_cases(const Problem& problem) {
  std::vector<suite::ToolInRole> tools;
  tools.reserve(problem.validators.size());
  for (const Tool& validator : problem.validators) tools.push_back({&validator, "validator"});
  std::set<fs::path> generators;
  for (const Case& test : problem.cases) {
    const auto* printed = std::get_if<PrintedInput>(&test.input);
    if (printed != nullptr && generators.insert(printed->generator.source.path).second) {
      tools.push_back({&printed->generator, "generator"});
    }
  }
  return tools;
}

class ProblemCheck {
 public:
  ProblemCheck(grade::Context& context, const ProblemShare& share, Observer& observer)
      : context_(context),
        problem_(context.problem),
        share_(share),
        observer_(observer),
        result_cache_(context) {}

  VerifiedProblem run() {
    formats::require_cases(problem_);
    const LockReview lock(context_);
    if (share_.checks_cases) pass_on_warnings();
    build();
    summarize(lock);
    if (std::any_of(built_solutions_.begin(), built_solutions_.end(),
                    std::mem_fn(&grade::BuiltSolution::compiled))) {
      verified_.derived_from = suite::time_the_jury(context_, observer_);
    }
    judge_solutions();
    if (share_.checks_cases) {
      review_lock(lock);
      warn_if_answers_are_unconfirmed();
      add(weaknesses_of_tools(context_, result_cache_, summaries_));
      add(weaknesses_of_cases(context_, result_cache_, summaries_));
    }
    verified_.name = problem_.name;
    verified_.cases = problem_.cases.size();
    verified_.time_limit = problem_.time_limit;
    return std::move(verified_);
  }

 private:
  void add(const Findings& findings) {
    verified_.findings.insert(verified_.findings.end(), findings.begin(), findings.end());
  }

  void pass_on_warnings() {
    for (const Warning& warning : problem_.warnings) {
      verified_.findings.push_back({.message = warning.message, .where = warning.where});
    }
  }

  void build() {
    std::vector<suite::BuildRequest> entries;
    entries.reserve(share_.solutions.size());
    for (const std::size_t position : share_.solutions) {
      entries.push_back({problem_.solutions[position], share_.build, true});
    }
    built_solutions_ =
        suite::build_all(context_, entries, observer_,
                         share_.checks_cases ? tools_of_cases(problem_) : std::vector<suite::ToolInRole>());
  }

  void summarize(const LockReview& lock) {
    if (!share_.checks_cases) {
      summaries_ = summarize_cases(context_, built_solutions_, {}, observer_);
      return;
    }
    const Validation validation(context_, result_cache_, verified_.findings);
    const auto inspect = [&](grade::Worker& worker, const grade::ReadyCase& ready,
                             const formats::CaseDigest& digest) {
      lock.keep_texts(ready, digest);
      Findings findings = validation.check(worker, ready);
      if (const auto difference = suite::difference_from_published(context_.session, ready))
        findings.push_back({.severity = Severity::error,
                            .test = ready.test->name,
                            .message = *difference,
                            .where = ready.test->published->where});
      return findings;
    };
    summaries_ = summarize_cases(context_, built_solutions_, inspect, observer_);
    for (const CaseSummary& summary : summaries_) add(summary.findings);
    add(run_tool_tests(context_, validation, observer_));
    verified_.inputs_validated = validation.checks_anything();
  }

  void judge_solutions() {
    verified_.solutions = check_solutions(context_, result_cache_, built_solutions_, summaries_, observer_);
    for (std::size_t number = 0; number < built_solutions_.size(); ++number) {
      const grade::BuiltSolution& built = built_solutions_[number];
      VerifiedSolution& solution = verified_.solutions[number];
      if (solution.unmet && problem_.policies.python_means_pypy_or_cpython && built.language == "pypy")
        retry_on_cpython(built.solution, solution);
      solution.position = share_.solutions[number];
      for (const grade::CaseResult& result : solution.judged.cases) {
        if (result.ran) ++(result.reused ? verified_.reused : verified_.runs);
      }
      if (!is_reference(problem_, built.solution)) continue;
      const Findings findings =
          check_reference(context_, result_cache_, summaries_, built, number, solution.judged);
      reference_is_sound_ = built.compiled() && !has_at_least(Severity::error, findings);
      add(findings);
    }
  }

  /// A Kattis package does not say whether its jury ran Python on PyPy or on CPython.
  void retry_on_cpython(Solution solution, VerifiedSolution& result) {
    solution.source.language = "python";
    const auto built = suite::build_all(context_, {{solution, share_.build, true}}, observer_);
    if (!built.front().compiled()) return;
    const CaseSummaries summaries = summarize_cases(context_, built, {}, observer_);
    VerifiedSolution again = check_solutions(context_, result_cache_, built, summaries, observer_).front();
    if (again.unmet) return;
    add({{.message =
              fmt::format("{} is as expected only on CPython; on PyPy: {}", solution.name, *result.unmet)}});
    result = std::move(again);
  }

  void warn_if_answers_are_unconfirmed() {
    const auto confirms = [&](const Solution& solution) {
      return !is_reference(problem_, solution) && solution.expected.allowed == std::vector{Verdict::accepted};
    };
    const bool any_written =
        std::ranges::any_of(problem_.cases, [](const Case& test) { return test.answer.has_value(); });
    if (!problem_.reference || problem_.interactor || !checker_programs(problem_.checking).empty() ||
        any_written || std::ranges::any_of(problem_.solutions, confirms))
      return;
    add({{.message = fmt::format("nothing confirms the answers: {} gave them all, and is held against itself",
                                 problem_.reference->name),
          .hint = "write a case's output by hand, or add a second right solution"}});
  }

  void review_lock(const LockReview& lock) {
    if (!lock.is_needed()) return;
    Findings changes = lock.changes(summaries_);
    const bool may_update = reference_is_sound_ && !has_at_least(Severity::fault, verified_.findings);
    if (changes.empty()) {
      verified_.lock = LockState::matches;
    } else if (share_.updates_lock && may_update) {
      lock.rewrite(summaries_);
      verified_.lock = LockState::updated;
      if (lock.exists()) verified_.lock_changes = std::move(changes);
    } else {
      verified_.lock = LockState::differs;
      add(changes);
      if (!share_.updates_lock) return;
      add({{.severity = Severity::error,
            .message = "answers.lock was not updated",
            .hint = "the reference must first reproduce every written answer, and every program must work"}});
    }
  }

  grade::Context& context_;
  const Problem& problem_;
  const ProblemShare& share_;
  Observer& observer_;
  suite::ResultCache result_cache_;
  std::vector<grade::BuiltSolution> built_solutions_;
  CaseSummaries summaries_;
  bool reference_is_sound_ = true;
  VerifiedProblem verified_;
};

}  // namespace

VerifiedProblem check_problem(grade::Context& context, const ProblemShare& share, Observer& observer) {
  return ProblemCheck(context, share, observer).run();
}

}  // namespace judge::commands::verify
