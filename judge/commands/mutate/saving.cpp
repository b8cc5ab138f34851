#include "commands/mutate/saving.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/case_writer.hpp"
#include "formats/lock.hpp"
#include "suite/case_digest.hpp"

namespace judge::commands::mutate {
namespace {

formats::NewCase case_from(const Remedy& remedy) {
  const Mutant& first = **std::ranges::min_element(remedy.kills);
  const std::size_t others = remedy.kills.size() - 1;
  formats::NewCase test{.input = remedy.ready.input.text(),
                        .note = fmt::format("catches {} in `{}`", first.change, clip(first.before, 70))};
  if (others > 0) test.note += ", and " + count_of(others, "other mutant");
  if (remedy.ready.answer) test.answer = remedy.ready.answer->text();
  return test;
}

formats::Lock lock_as_it_stands(const grade::Context& context, const fs::path& path) {
  if (std::optional<formats::Lock> existing = formats::read_lock(path)) return std::move(*existing);
  formats::Lock lock{.generator_version = input::generator_version};
  for (const Case& test : context.problem.cases) {
    lock.digests[test.name] =
        suite::digest_of(context.problem, prepare_case(context, context.session.workers.first(), test));
  }
  return lock;
}

}  // namespace

void save_remedies(const grade::Context& context, const std::vector<Remedy>& remedies,
                   const std::string& group, MutateResult& result) {
  const Problem& problem = context.problem;
  const fs::path lock_file = formats::lock_path(problem);
  formats::Lock lock = lock_file.empty() ? formats::Lock() : lock_as_it_stands(context, lock_file);

  std::vector<formats::NewCase> cases;
  cases.reserve(remedies.size());
  for (const Remedy& remedy : remedies) cases.push_back(case_from(remedy));
  const std::vector<formats::SavedCase> saved = formats::save_cases(problem, cases, group);
  for (std::size_t index = 0; index < saved.size(); ++index) {
    result.saved.push_back(saved[index].name);
    result.saved_in = saved[index].file;
    if (saved[index].is_new)
      lock.digests[saved[index].name] = suite::digest_of(problem, remedies[index].ready);
  }
  if (lock_file.empty()) return;
  formats::write_lock(lock_file, lock);
  result.lock = lock_file;
}

}  // namespace judge::commands::mutate
