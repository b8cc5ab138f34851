#include <fmt/format.h>

#include "base/text.hpp"
#include "commands/mutate/report.hpp"

namespace judge::commands::mutate {

void describe(report::Document& document, const MutateResult& result) {
  using enum Mutant::Status;
  using State = report::TestResult::State;
  report::TestSuite tests{"mutants"};
  std::vector<std::vector<report::Document::Cell>> others;
  const std::size_t built = result.built();
  document.headline(fmt::format("The cases miss {} of {}", result.count(missed), count_of(built, "mutant")));
  for (const Mutant& mutant : result.mutants) {
    if (mutant.status == not_compiled || mutant.status == same_binary) continue;
    const std::string name = fmt::format("line {}: {}", mutant.line, mutant.change);
    if (mutant.counterexample) {
      const std::string input = mutant.counterexample->ready.input.text();
      document.text(fmt::format("missed, {}. It fails on", name), input);
      tests.tests.push_back({name, State::failed, "missed", "missed", "input:\n" + clip(input, 8192)});
      continue;
    }
    const bool is_killed = mutant.status == killed;
    const std::string status = is_killed ? "killed" : "undecided";
    others.push_back({{std::to_string(mutant.line), "number"},
                      {status, is_killed ? "good" : "caution"},
                      {mutant.change, "prose"}});
    tests.tests.push_back({name, is_killed ? State::passed : State::skipped, status, status});
  }
  document.table({"Line", "Status", "Change"}, others);
  if (built > 0) document.add_tests(std::move(tests));
}

}  // namespace judge::commands::mutate
