#include <bit>

#include "grade/grader.hpp"
#include "grade/protocol.hpp"
#include "grade/solution_io.hpp"

namespace judge::grade {
namespace {

/// Raised whenever the same programs and files may get another verdict.
constexpr std::uint64_t grading_version = 1;

void add_words(Hasher& hasher, const std::vector<std::string>& words) {
  hasher.add(words.size());
  for (const std::string& word : words) hasher.add(word);
}

void add_tool(Hasher& hasher, const Toolbox& tools, Worker& worker, const Tool& tool, std::string_view role) {
  hasher.add(tools.program_of(worker, tool, role).key).add(static_cast<std::uint64_t>(tool.protocol));
  add_words(hasher, tool.arguments);
}

}  // namespace

Hash Grader::run_key(Worker& worker, const BuiltSolution& built, const ReadyCase& ready) const {
  Hasher hasher;
  hasher.add(grading_version).add(built.build.program->key).add(ready.input.hash());
  hasher.add(problem_.io.read).add(problem_.io.write).add(std::uint64_t{session_.options.sandbox});
  hasher.add(problem_.memory_limit.bytes).add(problem_.output_limit.bytes);
  add_words(hasher, ready.test != nullptr ? ready.test->solution_arguments : std::vector<std::string>());
  for (const auto& [name, bytes] : extra_files_of(ready)) hasher.add(name).add(bytes.hash());

  for (const Written& signature : problem_.functions) hasher.add(signature.text);
  if (!problem_.functions.empty() && problem_.input_format) hasher.add(problem_.input_format->text);
  if (ready.arguments() != nullptr) hasher.add(ready.arguments()->json);
  if (problem_.interactor) {
    add_tool(hasher, tools_, worker, *problem_.interactor, "interactor");
    add_words(hasher, checker_arguments(problem_, ready));
  }
  return hasher.finish();
}

Hash Grader::fingerprint(Worker& worker, const BuiltSolution& built, const ReadyCase& ready) const {
  Hasher hasher;
  hasher.add(run_key(worker, built, ready)).add(ready.answer ? ready.answer->hash() : Hash());
  const compare::Options& options = problem_.comparison;
  hasher.add(compare::to_string(options.mode)).add(std::uint64_t{options.ignore_case});
  hasher.add(std::bit_cast<std::uint64_t>(options.tolerance.value_or(-1))).add(problem_.builtin_checker);
  for (const Tool& checker : problem_.checkers) add_tool(hasher, tools_, worker, checker, "checker");
  add_words(hasher, checker_arguments(problem_, ready));
  if (problem_.interactor || !problem_.checkers.empty()) hasher.add(std::uint64_t{gives_scores(problem_)});
  return hasher.finish();
}

}  // namespace judge::grade
