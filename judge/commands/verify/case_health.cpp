#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "commands/verify/health.hpp"
#include "grade/protocol.hpp"
#include "input/reached_bounds.hpp"
#include "score/subtasks.hpp"

namespace judge::commands::verify {
namespace {

using CaseIndices = std::vector<std::size_t>;

CaseIndices judged_cases(const Problem& problem, const CaseSummaries& summaries) {
  CaseIndices indices;
  for (std::size_t index = 0; index < summaries.size(); ++index) {
    if (!summaries[index].fault && !problem.cases[index].reference_only) indices.push_back(index);
  }
  return indices;
}

void find_unreached_bounds(const grade::Context& context, const suite::ResultCache& result_cache,
                           const CaseSummaries& summaries, const CaseIndices& cases, Findings& findings) {
  const input::Description* description = context.inputs.description();
  if (description == nullptr) return;
  Hasher key;
  key.add("bounds").add(description->text());
  for (const std::size_t index : cases) key.add(summaries[index].digest.input);

  const suite::ResultCache::Lines bounds = result_cache.remembered(key, [&] {
    grade::Workers& workers = context.session.workers;
    std::vector<input::ReachedBounds> parts(workers.size(), input::ReachedBounds(*description));
    workers.for_each(cases.size(), [&](grade::Worker& worker, std::size_t position) {
      parts[worker.index].add(
          context.inputs.of(worker, context.problem.cases[cases[position]]).view().bytes());
    });
    input::ReachedBounds whole(*description);
    for (const input::ReachedBounds& part : parts) whole.merge(part);
    suite::ResultCache::Lines texts;
    for (const input::Bound& bound : whole.unreached()) texts.push_back(bound.text);
    return texts;
  });
  for (const std::string& bound : bounds)
    findings.push_back({.message = "no case reaches the bound " + bound});
}

void find_duplicates(const Problem& problem, const CaseSummaries& summaries, const CaseIndices& cases,
                     Findings& findings) {
  // Subtasks share inputs on purpose, and so do the folders of a package.
  const bool groups_share = grade::gives_scores(problem);
  std::unordered_map<Hash, std::size_t> first_with;
  for (const std::size_t index : cases) {
    const Case& test = problem.cases[index];
    Hasher key;
    key.add(summaries[index].digest.input)
        .add(groups_share ? test.group : 0)
        .add(problem.policies.folders_may_repeat_inputs ? fs::path(test.name).parent_path().string() : "")
        .add(join(test.solution_arguments, "\n"));
    const auto [first, is_new] = first_with.emplace(key.add(test.extra_files.string()).finish(), index);
    if (is_new) continue;
    findings.push_back(
        {.test = test.name,
         .message = "a duplicate: it has the same input as " + problem.cases[first->second].name});
  }
}

void find_common_answer(const grade::Context& context, const CaseSummaries& summaries,
                        const CaseIndices& cases, Findings& findings) {
  constexpr std::size_t fewest_cases = 5;
  const Problem& problem = context.problem;
  if (problem.interactor || cases.size() < fewest_cases) return;
  std::unordered_map<Hash, CaseIndices> sharing;
  for (const std::size_t index : cases) {
    if (summaries[index].answer_size > 0U) sharing[summaries[index].digest.answer].push_back(index);
  }
  for (const auto& [answer, holders] : sharing) {
    if (holders.size() * 10 < cases.size() * 9) continue;
    const auto text =
        prepare_case(context, context.session.workers.first(), problem.cases[holders.front()]).answer;
    findings.push_back(
        {.message = fmt::format("{} of {} have the same answer, \"{}\"", with_thousands(holders.size()),
                                count_of(cases.size(), "case"),
                                replace_all(clip(trim(text->view().bytes()), 20), "\n", " "))});
  }
}

void find_unanswered(const grade::Context& context, const CaseSummaries& summaries, const CaseIndices& cases,
                     Findings& findings) {
  if (context.problem.interactor) return;
  for (const std::size_t index : cases) {
    if (summaries[index].answer_size) continue;
    findings.push_back({.test = context.problem.cases[index].name,
                        .message = "unchecked: it has no answer, and there is no reference to give one"});
  }
}

void find_worthless_groups(const Problem& problem, const CaseIndices& cases, Findings& findings) {
  if (!problem.policies.has_lock || !grade::gives_scores(problem)) return;
  for (std::size_t index = 0; index < problem.groups.size(); ++index) {
    const Group& group = problem.groups[index];
    const auto needs_it = [&](const Group& other) {
      return std::ranges::count(other.depends_on, group.name) > 0;
    };
    const auto is_in_it = [&](std::size_t test) { return problem.cases[test].group == index; };
    if (group.points || score::is_sample_group(group) || std::ranges::any_of(problem.groups, needs_it) ||
        std::ranges::none_of(cases, is_in_it))
      continue;
    findings.push_back(
        {.message = fmt::format("failing the cases of {} costs no points",
                                group.name.empty() ? "no group" : group.name),
         .hint =
             "move them into a subtask or name them in its depends_on; `points: 0` says that this is meant"});
  }
}

}  // namespace

Findings weaknesses_of_cases(const grade::Context& context, const suite::ResultCache& result_cache,
                             const CaseSummaries& summaries) {
  const CaseIndices cases = judged_cases(context.problem, summaries);
  Findings findings;
  if (cases.empty()) return findings;
  find_unreached_bounds(context, result_cache, summaries, cases, findings);
  find_common_answer(context, summaries, cases, findings);
  find_unanswered(context, summaries, cases, findings);
  find_duplicates(context.problem, summaries, cases, findings);
  find_worthless_groups(context.problem, cases, findings);
  return findings;
}

}  // namespace judge::commands::verify
