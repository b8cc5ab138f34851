#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <thread>

#include "base/text.hpp"
#include "commands/verify/health.hpp"
#include "suite/lax_checker.hpp"

namespace judge::commands::verify {
namespace {

constexpr std::size_t cases_tried = 4;

/// A few of the indices, from the first to the last.
std::vector<std::size_t> spread_sample(const std::vector<std::size_t>& indices) {
  if (indices.size() <= cases_tried) return indices;
  std::vector<std::size_t> sample(cases_tried);
  for (std::size_t i = 0; i < cases_tried; ++i)
    sample[i] = indices[i * (indices.size() - 1) / (cases_tried - 1)];
  return sample;
}

// The usual cause of an unsteady generator is a seed taken from a clock that counts whole seconds.
void wait_for_next_second() {
  using namespace std::chrono_literals;
  const auto now = std::chrono::system_clock::now();
  std::this_thread::sleep_for(std::chrono::ceil<std::chrono::seconds>(now) + 20ms - now);
}

void find_unsteady_generators(const grade::Context& context, const suite::ResultCache& result_cache,
                              const CaseSummaries& summaries, Findings& findings) {
  const std::vector<Case>& cases = context.problem.cases;
  std::map<fs::path, std::vector<std::size_t>> printed_by;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const auto* printed = std::get_if<PrintedInput>(&cases[index].input);
    // A published digest has shown as much.
    if (printed != nullptr && !summaries[index].fault && !cases[index].published)
      printed_by[printed->generator.source.path].push_back(index);
  }

  grade::Worker& worker = context.session.workers.first();
  bool has_waited = false;
  const auto is_unsteady = [&](std::size_t index) {
    const auto& printed = std::get<PrintedInput>(cases[index].input);
    Hasher key;
    key.add("steady").add(context.tools.program_of(worker, printed.generator, "generator").key);
    key.add(join(printed.generator.arguments, "\n"))
        .add(printed.output_file)
        .add(summaries[index].digest.input);
    const suite::ResultCache::Lines again = result_cache.remembered(key, [&]() -> suite::ResultCache::Lines {
      if (!std::exchange(has_waited, true)) wait_for_next_second();
      return {context.inputs.print(worker, printed).hash().hex()};
    });
    return again[0] != summaries[index].digest.input.hex();
  };
  for (const auto& [path, indices] : printed_by) {
    const std::vector<std::size_t> sample = spread_sample(indices);
    const auto unsteady = std::find_if(sample.begin(), sample.end(), is_unsteady);
    if (unsteady == sample.end()) continue;
    findings.push_back({.test = cases[*unsteady].name,
                        .message = fmt::format("the generator {} is not deterministic: a second run printed "
                                               "another input",
                                               path.filename().string()),
                        .hint = "seed it from its arguments, not from the clock"});
  }
}

void find_lax_checker(const grade::Context& context, const suite::ResultCache& result_cache,
                      const CaseSummaries& summaries, Findings& findings) {
  const Problem& problem = context.problem;
  if (checker_programs(problem.checking).empty() || problem.interactor) return;
  std::vector<std::size_t> answered;
  for (std::size_t index = 0; index < summaries.size(); ++index) {
    constexpr std::uint64_t lone_line_ending = 1;
    if (summaries[index].answer_size > lone_line_ending) answered.push_back(index);
  }
  for (const auto& [kind, output] : {std::pair{"empty", ""}, {"garbage", suite::garbage_output}}) {
    for (const std::size_t index : spread_sample(answered)) {
      const std::string mistake = suite::checker_mistake(context, result_cache, problem.cases[index],
                                                         summaries[index].digest, output);
      if (mistake.empty()) continue;
      findings.push_back({.test = problem.cases[index].name,
                          .message = fmt::format("the checker {} {} output", mistake, kind)});
      break;
    }
  }
}

}  // namespace

Findings weaknesses_of_tools(const grade::Context& context, const suite::ResultCache& result_cache,
                             const CaseSummaries& summaries) {
  Findings findings;
  try {
    find_lax_checker(context, result_cache, summaries, findings);
    find_unsteady_generators(context, result_cache, summaries, findings);
  } catch (const ProblemFault& fault) {
    findings.push_back(finding_of(fault, Severity::fault));
  }
  return findings;
}

}  // namespace judge::commands::verify
