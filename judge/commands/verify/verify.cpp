#include "commands/verify/verify.hpp"

#include <numeric>

#include "commands/verify/needed_cases.hpp"
#include "commands/verify/problem_check.hpp"
#include "grade/fingerprint.hpp"
#include "score/expectation.hpp"

namespace judge::commands::verify {
namespace {

/// Divides the work of one problem after another among the shards, and notes what there was.
class WorkSplitter {
 public:
  WorkSplitter(const grade::Session& session, const VerifyRequest& request)
      : session_(session), request_(request) {}

  bool takes_next() { return !request_.shard || request_.shard->owns(next_++); }

  ProblemShare share_of(const Problem& problem) {
    if (request_.shard) identify(problem);
    ProblemShare share{
        .checks_cases = takes_next(), .updates_lock = request_.update, .build = request_.build};
    for (std::size_t position = 0; position < problem.solutions.size(); ++position) {
      if (is_reference(problem, problem.solutions[position]) ? share.checks_cases : takes_next()) {
        share.solutions.push_back(position);
      }
    }
    return share;
  }

  Hash run() const {
    return Hasher(run_).add(request_.problems.size()).add(std::uint64_t{request_.strict}).finish();
  }

 private:
  void identify(const Problem& problem) {
    grade::RunSpec spec{problem.solutions, request_.build, std::vector<std::size_t>(problem.cases.size())};
    std::iota(spec.cases.begin(), spec.cases.end(), 0);
    for (const Solution& solution : problem.solutions)
      spec.options.push_back(solution.name + score::to_string(solution.expected));
    run_.add(problem.name).add(identify_run(session_, problem, spec));
  }

  const grade::Session& session_;
  const VerifyRequest& request_;
  std::size_t next_ = 0;
  Hasher run_;
};

std::optional<VerifiedProblem> verify_share(grade::Session& session, const VerifyRequest& request,
                                            const fs::path& path, WorkSplitter& splitter,
                                            Observer& observer) {
  std::string name = path.filename();
  std::optional<ProblemShare> share;
  std::vector<Warning> warnings;
  try {
    Problem problem = request.open(path);
    name = problem.name;
    warnings = problem.warnings;
    share = splitter.share_of(problem);
    if (!share->checks_cases && share->solutions.empty()) return std::nullopt;
    grade::Context context(session, std::move(problem));
    return check_problem(context, *share, observer);
  } catch (const Error& error) {
    if (!share && !splitter.takes_next()) return std::nullopt;
    for (const Warning& warning : warnings) observer.warn(warning);
    return VerifiedProblem{.name = name, .error = error, .findings = {finding_of(error, Severity::fault)}};
  }
}

}  // namespace

VerifyResult verify(grade::Session& session, const VerifyRequest& request, VerifyObserver& observer) {
  VerifyResult result{.shard = request.shard};
  WorkSplitter splitter(session, request);
  for (std::size_t position = 0; position < request.problems.size(); ++position) {
    auto verified = verify_share(session, request, request.problems[position], splitter, observer);
    if (!verified) continue;
    verified->path = request.problems[position];
    verified->position = position;
    verified->is_part = request.shard.has_value();
    verified->strict = request.strict;
    if (!request.shard) add_overall_findings(*verified);
    observer.problem_verified(*verified);
    result.problems.push_back(std::move(*verified));
  }
  result.run = splitter.run();
  return result;
}

}  // namespace judge::commands::verify
