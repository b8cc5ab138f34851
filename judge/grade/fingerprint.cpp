#include "grade/fingerprint.hpp"

#include <bit>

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

Hash run_key(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready) {
  Hasher hasher;
  hasher.add(grading_version).add(built.build.program->key).add(ready.input.hash());
  hasher.add(context.problem.io.read)
      .add(context.problem.io.write)
      .add(std::uint64_t{context.session.options.sandbox});
  hasher.add(context.problem.memory_limit.bytes).add(context.problem.output_limit.bytes);
  add_words(hasher, ready.test != nullptr ? ready.test->solution_arguments : std::vector<std::string>());
  for (const auto& [name, bytes] : extra_files_of(ready)) hasher.add(name).add(bytes.hash());

  for (const Written& signature : context.problem.functions) hasher.add(signature.text);
  if (!context.problem.functions.empty() && context.problem.input_format)
    hasher.add(context.problem.input_format->text);
  if (ready.arguments() != nullptr) hasher.add(ready.arguments()->json);
  if (context.problem.interactor) {
    add_tool(hasher, context.tools, worker, *context.problem.interactor, "interactor");
    add_words(hasher, checker_arguments(context.problem, ready));
  }
  return hasher.finish();
}

Hash fingerprint(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready) {
  Hasher hasher;
  hasher.add(run_key(context, worker, built, ready)).add(ready.answer ? ready.answer->hash() : Hash());
  const compare::Options& options = context.problem.comparison;
  hasher.add(compare::to_string(options.mode)).add(std::uint64_t{options.ignore_case});
  hasher.add(std::bit_cast<std::uint64_t>(options.tolerance.value_or(-1)))
      .add(builtin_name(context.problem.checking));
  for (const Tool& checker : checker_programs(context.problem.checking))
    add_tool(hasher, context.tools, worker, checker, "checker");
  add_words(hasher, checker_arguments(context.problem, ready));
  if (context.problem.interactor || !checker_programs(context.problem.checking).empty())
    hasher.add(std::uint64_t{gives_scores(context.problem)});
  return hasher.finish();
}

}  // namespace judge::grade
