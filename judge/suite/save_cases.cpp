#include "suite/save_cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/lock.hpp"
#include "suite/case_digest.hpp"

namespace judge::suite {
namespace {

formats::Lock lock_as_it_stands(const grade::Context& context, const fs::path& path) {
  if (std::optional<formats::Lock> existing = formats::read_lock(path)) return std::move(*existing);
  formats::Lock lock{.generator_version = input::generator_version};
  for (const Case& test : context.problem.cases) {
    lock.digests[test.name] =
        digest_of(context.problem, prepare_case(context, context.session.workers.first(), test));
  }
  return lock;
}

formats::SavedCase save_in_subtask(const Problem& problem, const FoundCase& found, const std::string& stem) {
  for (int number = 1;; ++number) {
    const std::string name = fmt::format("{}/{}-{}", found.subtask, stem, number);
    const fs::path input = problem.cases_folder / (name + ".in");
    const fs::path answer = problem.cases_folder / (name + ".ans");
    if (fs::exists(input) || fs::exists(answer) || std::ranges::count(problem.cases, name, &Case::name) > 0) continue;
    if (found.ready.answer) write_file_atomically(answer, found.ready.answer->view().bytes());
    write_file_atomically(input, found.ready.input.view().bytes());
    return {name, input};
  }
}

}  // namespace

SavedCases save_and_lock(const grade::Context& context, const std::vector<FoundCase>& found,
                         const std::string& group) {
  if (found.empty()) return {};
  const Problem& problem = context.problem;
  const fs::path lock_file = formats::lock_path(problem);
  formats::Lock lock = lock_file.empty() ? formats::Lock() : lock_as_it_stands(context, lock_file);

  std::vector<formats::NewCase> cases;
  for (const auto& [ready, note, subtask] : found) {
    if (subtask.empty())
      cases.push_back({"", ready.input.text(), ready.answer ? std::optional(ready.answer->text()) : std::nullopt, note});
  }
  const std::vector<formats::SavedCase> in_own_group = formats::save_cases(problem, cases, group);
  SavedCases saved{{}, lock_file};
  for (std::size_t index = 0, next = 0; index < found.size(); ++index) {
    saved.cases.push_back(found[index].subtask.empty() ? in_own_group[next++] : save_in_subtask(problem, found[index], group));
    if (saved.cases[index].is_new) lock.digests[saved.cases[index].name] = digest_of(problem, found[index].ready);
  }
  if (!lock_file.empty()) formats::write_lock(lock_file, lock);
  return saved;
}

}  // namespace judge::suite
