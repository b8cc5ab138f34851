#include "suite/save_cases.hpp"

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

}  // namespace

SavedCases save_and_lock(const grade::Context& context, const std::vector<FoundCase>& found,
                         const std::string& group) {
  if (found.empty()) return {};
  const Problem& problem = context.problem;
  const fs::path lock_file = formats::lock_path(problem);
  formats::Lock lock = lock_file.empty() ? formats::Lock() : lock_as_it_stands(context, lock_file);

  std::vector<formats::NewCase> cases;
  cases.reserve(found.size());
  for (const auto& [ready, note, subtask] : found) {
    cases.push_back({.input = ready.input.text(),
                     .answer = ready.answer ? std::optional(ready.answer->text()) : std::nullopt,
                     .note = note,
                     .subtask = subtask});
  }
  SavedCases saved{formats::save_findings(problem, cases, group), lock_file};
  for (std::size_t index = 0; index < found.size(); ++index) {
    if (saved.cases[index].is_new)
      lock.digests[saved.cases[index].name] = digest_of(problem, found[index].ready);
  }
  if (!lock_file.empty()) formats::write_lock(lock_file, lock);
  return saved;
}

}  // namespace judge::suite
