#include "grade/fingerprint.hpp"

#include <bit>
#include <functional>
#include <map>

#include "grade/protocol.hpp"

namespace judge::grade {
namespace {

/// Raised whenever the same programs and files may get another verdict.
constexpr std::uint64_t grading_version = 2;

/// The one list of what a result depends on. The cache knows a program by its build, and shards by its files.
class Identity : public Hasher {
 public:
  using ToolHash = std::function<Hash(const Tool&, std::string_view role)>;

  Identity(const Session& session, const Problem& problem, ToolHash hash_of_tool)
      : problem_(problem), hash_of_tool_(std::move(hash_of_tool)) {
    add(grading_version).add(std::uint64_t{session.options.sandbox});
  }

  void add_real(std::optional<double> number) { add(std::bit_cast<std::uint64_t>(number.value_or(-1))); }

  void add_words(const std::vector<std::string>& words) {
    add(words.size());
    for (const std::string& word : words) add(word);
  }

  void add_tool(const Tool& tool, std::string_view role) {
    add(hash_of_tool_(tool, role)).add(static_cast<std::uint64_t>(tool.protocol));
    add_words(tool.arguments);
  }

  /// What decides a solution's output.
  void add_running_rules() {
    add(problem_.io.read).add(problem_.io.write);
    add(problem_.memory_limit.bytes).add(problem_.output_limit.bytes);
    for (const Written& signature : problem_.functions) add(signature.text);
    if (!problem_.functions.empty() && problem_.input_format) add(problem_.input_format->text);
    if (problem_.interactor) add_tool(*problem_.interactor, "interactor");
  }

  /// What decides the verdict of an output.
  void add_checking_rules() {
    const compare::Options& options = problem_.comparison;
    add(compare::to_string(options.mode)).add(std::uint64_t{options.ignore_case});
    add_real(options.tolerance);
    add(builtin_name(problem_.checking));
    for (const Tool& checker : checker_programs(problem_.checking)) add_tool(checker, "checker");
    if (!problem_.interactor && checker_programs(problem_.checking).empty()) return;
    add(std::uint64_t{gives_scores(problem_)});
    if (problem_.input_format) add(problem_.input_format->text);  // A check function is bound by it.
  }

  void add_case(const ReadyCase& ready) {
    add(ready.input.hash());
    add_words(ready.test != nullptr ? ready.test->solution_arguments : std::vector<std::string>());
    for (const auto& [name, bytes] : ready.extra_files) add(name).add(bytes.hash());
    if (ready.arguments() != nullptr) add(ready.arguments()->json);
    if (problem_.interactor) add_answer(ready);
  }

  void add_answer(const ReadyCase& ready) {
    add(ready.answer ? ready.answer->hash() : Hash());
    add_words(checker_arguments(problem_, ready));
  }

  /// Without making its input or its answer.
  void add_case_as_written(const Case& test) {
    const auto* stored = std::get_if<Blob>(&test.input);
    ReadyCase ready(stored != nullptr ? *stored : Blob(), &test);
    ready.answer = test.answer;
    add_case(ready);
    add_answer(ready);
    add(test.name).add(test.group).add(test.time_limit.value_or(Duration()).count());
    add_real(test.points);
    add_words(test.validator_arguments);
    if (const auto* drawn = std::get_if<DrawnInput>(&test.input))
      add(drawn->seed).add(drawn->size).add(drawn->set.text).add(drawn->position).add(drawn->count);
    if (const auto* printed = std::get_if<PrintedInput>(&test.input))
      add_tool(printed->generator, "generator");
  }

 private:
  const Problem& problem_;
  ToolHash hash_of_tool_;
};

Identity identity_of_output(const Context& context, Worker& worker, const BuiltSolution& built,
                            const ReadyCase& ready) {
  Identity identity(context.session, context.problem, [&](const Tool& tool, std::string_view role) {
    return context.tools.program_of(worker, tool, role).key;
  });
  identity.add(built.build.program->key);
  identity.add_running_rules();
  identity.add_case(ready);
  return identity;
}

}  // namespace

Hash run_key(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready) {
  return identity_of_output(context, worker, built, ready).finish();
}

Hash fingerprint(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready) {
  Identity identity = identity_of_output(context, worker, built, ready);
  identity.add_checking_rules();
  identity.add_answer(ready);
  return identity.finish();
}

Hash identify_run(const Session& session, const Problem& problem, const RunSpec& run) {
  std::map<fs::path, Hash> known;
  const auto hash_of_source = [&](const program::Source& source) {
    if (!known.contains(source.path)) {
      Hasher hasher;
      for (const fs::path& file : session.builder.files_of(source, run.build))
        hasher.add(fs::is_regular_file(file) ? Blob::of_file(file).hash() : Hash());
      known[source.path] = hasher.finish();
    }
    return Hasher().add(known[source.path]).add(source.language).finish();
  };
  Identity identity(session, problem,
                    [&](const Tool& tool, std::string_view) { return hash_of_source(tool.source); });
  identity.add_running_rules();
  identity.add_checking_rules();
  identity.add_words(problem.checker_arguments);
  identity.add(problem.input_format ? problem.input_format->text : "");
  // A derived limit is measured anew on each machine.
  identity.add(problem.derived_time_limit ? 0 : problem.time_limit.count());
  for (const auto& [language, factor] : problem.time_multipliers) {
    identity.add(language);
    identity.add_real(factor);
  }
  for (const Group& group : problem.groups) {
    identity.add(group.name).add(group.constraints ? group.constraints->text : "");
    identity.add_real(group.points);
    identity.add_words(group.depends_on);
  }
  for (const Tool& validator : problem.validators) identity.add_tool(validator, "validator");
  if (problem.reference) identity.add(hash_of_source(problem.reference->source));
  for (const program::LanguageSetting& language : session.settings.languages) {
    for (const auto* words : {&language.flags, &language.compile, &language.run})
      identity.add_words(words->value_or(program::Words()));
  }

  for (const Solution& solution : run.solutions) identity.add(hash_of_source(solution.source));
  for (const std::size_t test : run.cases) identity.add_case_as_written(problem.cases[test]);
  for (const Tool& tool : run.tools) identity.add_tool(tool, "tool");
  identity.add_words(run.build.flags);
  identity.add_words(run.options);
  return identity.add(std::uint64_t{run.build.debug}).finish();
}

}  // namespace judge::grade
