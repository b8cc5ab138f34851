#include "commands/stress/report.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"
#include "formats/solutions.hpp"
#include "formats/tool_command.hpp"

namespace judge::commands {
namespace {

constexpr Option against_option{"--against", "SOLUTION",
                                "The correct solution (default: the problem's reference)"};
constexpr Option generator_option{"--generator", "PROGRAM",
                                  "Take inputs from this command, as in 'gen.py {seed}'"};
constexpr Option exhaustive_search{"--exhaustive", "", "Run every small input in order, not random ones"};
constexpr Option search_budget{"--budget", "TIME",
                               "Time to search, without compiling or shrinking (default: 10s)"};
constexpr Option search_iterations{"--iterations", "N", "Stop after this many distinct inputs"};
constexpr Option shrink_budget{"--budget", "TIME", "Time to shrink (default: 60s)"};

/// Makes --against the problem's reference, and reads the options of both commands.
stress::ShrinkRequest shrink_request(Invocation& invocation, Target& target) {
  const Arguments& arguments = invocation.arguments();
  if (arguments.has(option::name) && !arguments.has(option::save)) {
    throw Error(location_of(option::name), "this names a saved case, and nothing is saved", "add --save");
  }
  stress::ShrinkRequest request{.solution = solution_of(invocation, target.problem, target.operands.front()),
                                .build = invocation.build_options(),
                                .save = arguments.has(option::save),
                                .case_name = arguments.text(option::name).value_or("")};
  std::optional<Solution>& reference = target.problem.reference;
  if (const auto against = arguments.text(against_option)) {
    reference = formats::find_solution(target.problem, *against);
  } else if (reference && reference->source.path == request.solution.source.path) {
    invocation.terminal().note(fmt::format("{} is the reference itself", request.solution.name));
    reference.reset();
  }
  return request;
}

void refuse_together(const Arguments& arguments, const Option& one, const Option& other) {
  if (!arguments.has(one) || !arguments.has(other)) return;
  throw Error(location_of(one), fmt::format("this has no effect with {}", other.name),
              "leave out one of the two");
}

stress::StressRequest stress_request(Invocation& invocation, Target& target) {
  const Arguments& arguments = invocation.arguments();
  refuse_together(arguments, exhaustive_search, generator_option);
  refuse_together(arguments, option::set, generator_option);
  stress::StressRequest request{.common = shrink_request(invocation, target),
                                .limits = {arguments.duration(search_budget),
                                           arguments.number(search_iterations, 1), invocation.shard()},
                                .seed = arguments.number(option::seed).value_or(1),
                                .exhaustive = arguments.has(exhaustive_search)};
  if (!request.limits.budget && !request.limits.iterations) request.limits.budget = std::chrono::seconds(10);
  if (arguments.has(option::set))
    request.overrides = {join(arguments.all(option::set), " "),
                         {.file = option::set.name, .line = 1, .column = 1}};
  if (const auto command = arguments.text(generator_option)) {
    request.generator = formats::parse_tool(*command, {fs::current_path(), target.problem.folder},
                                            location_of(generator_option));
  }
  return request;
}

/// The same in every shard of one search, wherever its files lie.
Hash identity_of_search(const Arguments& arguments, const Problem& problem, const Solution& solution) {
  Hasher hasher;
  hasher.add(problem.input_format ? problem.input_format->text : "");
  for (const Solution* program : {&solution, problem.reference ? &*problem.reference : nullptr}) {
    if (program != nullptr && fs::is_regular_file(program->source.path))
      hasher.add(read_file(program->source.path));
  }
  std::vector<Option> options = option::problem_group().options;
  options.insert(options.end(), {generator_option, exhaustive_search, search_budget, search_iterations,
                                 option::seed, option::set, option::flags, option::debug});
  for (const std::string& word : arguments.repeat(options)) hasher.add(word);
  return hasher.finish();
}

int conclude_stress(Invocation& invocation, const Target& target, const stress::StressResult& result,
                    const std::function<Json()>& fields) {
  std::string replay;
  if (result.counterexample && !result.counterexample->input_file.empty()) {
    std::vector<std::string> words = {"submit"};
    words.insert(words.end(), target.problem_words.begin(), target.problem_words.end());
    words.insert(words.end(), {target.operands.front(), std::string(option::tests.name),
                               display_path(result.counterexample->input_file.parent_path()).string()});
    replay = invocation.command_line(words);
  }
  return invocation.conclude(
      exit_status_of(result), fields, [&] { stress::print(invocation.terminal(), result, replay); },
      result.error ? &*result.error : nullptr);
}

int run_stress(Invocation& invocation) {
  Target target = open_target(invocation, {1, 1, true});
  const stress::StressRequest request = stress_request(invocation, target);
  grade::Context context(invocation.session(), std::move(target.problem));
  const stress::StressResult result = stress::stress(context, request, invocation.terminal());
  return conclude_stress(invocation, target, result, [&] {
    const Arguments& arguments = invocation.arguments();
    if (!arguments.has(option::shard)) return stress::to_json(result);
    return stress::shard_json(result,
                              identity_of_search(arguments, context.problem, request.common.solution));
  });
}

int run_shrink(Invocation& invocation) {
  Target target = open_target(invocation, {2, 2, true});
  stress::ShrinkRequest request = shrink_request(invocation, target);
  request.shrinking.budget =
      invocation.arguments().duration(shrink_budget).value_or(std::chrono::seconds(60));
  request.shrinking.exploring = request.shrinking.budget / 4;
  const bool is_piped = target.operands.back() == "-";
  const fs::path file = is_piped ? "standard input" : target.operands.back();
  const Blob input(is_piped ? read_to_end(STDIN_FILENO, file) : read_file(file));
  grade::Context context(invocation.session(), std::move(target.problem));
  const stress::StressResult result = stress::shrink(context, request, input, file, invocation.terminal());
  return conclude_stress(invocation, target, result, [&] { return stress::to_json(result); });
}

}  // namespace

Command stress_command() {
  return {
      .name = "stress",
      .operands = "[PROBLEM] SOLUTION",
      .summary = "Find an input on which a solution fails, and shrink it",
      .description =
          "Runs the solution and a correct one on random inputs, tiny ones first, until they disagree or the "
          "solution crashes or exceeds a limit. It then shrinks that input as far as it can, keeping it "
          "valid. "
          "Inputs come from the problem's description or --input-format, or from --generator. With no "
          "correct "
          "solution it looks for crashes and exceeded limits.",
      .fewest_operands = 1,
      .most_operands = 2,
      .groups = {{"Search",
                  {against_option, generator_option, exhaustive_search, option::set, option::seed,
                   search_budget, search_iterations, option::shard, option::save, option::name}},
                 option::problem_group(),
                 option::build_group(),
                 option::session_group()},
      .examples = {{"judge stress a.cpp --against brute.py --input-format 'n: 1..9; a[n]: 1..9'",
                    "Compare two solutions, with nothing else to write"},
                   {"judge stress bomberman initial_grid.cpp --save", "Keep the counterexample as a case"},
                   {"judge stress a.cpp --against brute.py --generator 'gen.py {seed}'",
                    "Use your own generator"}},
      .run = run_stress};
}

Command shrink_command() {
  return {.name = "shrink",
          .operands = "[PROBLEM] SOLUTION FILE",
          .summary = "Shrink an input on which a solution fails",
          .description =
              "Makes a failing input as small as it can, while it stays valid and the solution keeps its "
              "verdict. "
              "It needs a description of the input and, for a wrong answer, a correct solution. FILE may be "
              "- for "
              "standard input. Ctrl-C shows the smallest input so far.",
          .fewest_operands = 2,
          .most_operands = 3,
          .groups = {{"Shrinking", {against_option, shrink_budget, option::save, option::name}},
                     option::problem_group(),
                     option::build_group(),
                     option::session_group()},
          .examples = {{"judge shrink bomberman initial_grid.cpp big.in",
                        "Shrink against the problem's reference"},
                       {"judge shrink a.cpp 7.in --input-format 'n: 1..1e5; a[n]: 1..1e9'",
                        "Shrink a crash, which needs no second solution"}},
          .run = run_shrink};
}

}  // namespace judge::commands
