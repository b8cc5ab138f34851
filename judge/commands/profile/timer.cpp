#include "commands/profile/timer.hpp"

#include <utility>

#include "grade/coverage.hpp"

namespace judge::commands::profile {

Timer timer_for(const grade::Context& context, const grade::BuiltSolution& built,
                const program::BuildOptions& options, input::Description description, std::uint64_t seed,
                Observer& observer) {
  const auto run = [&context](const grade::BuiltSolution& version, const Blob& input,
                              std::optional<Duration> limit) {
    return execute(context, context.session.workers.first(), version, grade::ReadyCase(input),
                   {.time_limit = limit, .confirm = false, .explain = false});
  };
  Timer timer{.description = std::move(description), .seed = seed, .observer = observer};
  timer.run = [run, &built](const Blob& input, std::optional<Duration> limit) {
    const grade::Execution execution = run(built, input, limit);
    return Timing{execution.result.cpu_time, execution.outcome.verdict, execution.outcome.message,
                  execution.result.input_read};
  };
  timer.validators_accept = [&context](const Blob& input) {
    return !context.inputs.validators_objection(context.session.workers.first(), input, nullptr);
  };
  if (const auto traced = grade::with_coverage(context, context.session.workers.first(), built, options)) {
    timer.count_work = [run, version = *traced](const Blob& input, Duration limit) {
      const grade::Execution execution = run(version, input, limit);
      const bool is_counted = execution.ended_well() && execution.result.coverage.work > 0;
      return is_counted ? std::optional(execution.result.coverage) : std::nullopt;
    };
  }
  return timer;
}

}  // namespace judge::commands::profile
