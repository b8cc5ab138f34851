#include "suite/lax_checker.hpp"

#include "base/text.hpp"
#include "grade/context.hpp"

namespace judge::suite {

std::string checker_mistake(const grade::Context& context, const ResultCache& result_cache, const Case& test,
                            const formats::CaseDigest& digest, const std::string& output) {
  const Problem& problem = context.problem;
  grade::Worker& worker = context.session.workers.first();
  Hasher key;
  key.add("checker").add(digest.input).add(digest.answer).add(output);
  key.add(join(test.checker_arguments.value_or(problem.checker_arguments), "\n"));
  for (const Tool& checker : checker_programs(problem.checking)) {
    key.add(context.tools.program_of(worker, checker, "checker").key).add(join(checker.arguments, "\n"));
    key.add(static_cast<std::uint64_t>(checker.protocol));
  }
  return result_cache.remembered(key, [&]() -> ResultCache::Lines {
    try {
      const grade::CaseOutcome outcome =
          check_text(context, worker, prepare_case(context, worker, test), Blob(output));
      const bool earns = outcome.score.value_or(1) > 0 && outcome.multiplier.value_or(1) > 0;
      return {outcome.verdict == Verdict::accepted && earns ? "accepts" : ""};
    } catch (const ProblemFault&) {
      return {"fails on"};
    }
  })[0];
}

}  // namespace judge::suite
