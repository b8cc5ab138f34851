#include "commands/stress/report.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/draft.hpp"
#include "cli/last_failure.hpp"
#include "cli/options.hpp"
#include "cli/target.hpp"
#include "cli/watch.hpp"
#include "commands/commands.hpp"
#include "commands/validator_option.hpp"
#include "formats/solutions.hpp"
#include "formats/tool_command.hpp"
#include "grade/fingerprint.hpp"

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
constexpr Option shrink_budget{"--budget", "TIME", "Time to shrink (default: 1m)"};
constexpr Option whole_failure{option::verbose.name, "", "Show the whole input and outputs", "", "-v"};

/// Reads the options of both commands. `against` becomes the problem's reference.
stress::ShrinkRequest shrink_request(Invocation& invocation, Target& target,
                                     const std::optional<std::string>& against) {
  const Arguments& arguments = invocation.arguments();
  if (arguments.has(option::name) && !arguments.has(option::save)) {
    throw Error(location_of(option::name), "this names a saved case, and nothing is saved", "add --save");
  }
  stress::ShrinkRequest request{.solution = solution_of(invocation, target.problem, target.operands.front()),
                                .build = invocation.build_options(),
                                .names_reference = against.has_value(),
                                .save = arguments.has(option::save),
                                .case_name = arguments.text(option::name).value_or("")};
  apply_validator_option(arguments, target.problem);
  std::optional<Solution>& reference = target.problem.reference;
  if (against) {
    reference = formats::find_solution(target.problem, *against);
  } else if (reference && reference->source.path == request.solution.source.path) {
    invocation.terminal().note(fmt::format("{} is the reference itself", request.solution.name));
    reference.reset();
  }
  return request;
}

/// From --against, or the operand after the solution.
std::optional<std::string> correct_solution_in(const Arguments& arguments, const Target& target) {
  if (target.operands.size() < 2) return arguments.text(against_option);
  if (!arguments.has(against_option)) return target.operands.back();
  throw Error(location_of(against_option),
              fmt::format("{} is named as the correct solution too", target.operands.back()),
              "leave out one of the two");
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
  stress::StressRequest request{
      .common = shrink_request(invocation, target, correct_solution_in(arguments, target)),
      .limits = {arguments.duration(search_budget), arguments.number(search_iterations, 1),
                 invocation.shard()},
      .seed = arguments.number(option::seed).value_or(1),
      .exhaustive = arguments.has(exhaustive_search)};
  if (!request.limits.budget && !request.limits.iterations) request.limits.budget = std::chrono::seconds(10);
  if (arguments.has(option::set))
    request.overrides = {join(arguments.all(option::set), " "),
                         {.file = option::set.name, .line = 1, .column = 1}};
  if (const auto generator = tool_given(arguments, generator_option, target.problem)) {
    request.generator = generator;
  } else if (!request.exhaustive && !request.overrides && !arguments.has(option::input_format)) {
    request.generator = target.problem.generator;
  }
  return request;
}

/// Keeps what was named on the command line, so that `judge stress SOLUTION` is enough from then on.
void save_named_programs(Invocation& invocation, const Problem& problem, const stress::StressRequest& request,
                         const std::optional<input::Draft>& draft) {
  const Arguments& arguments = invocation.arguments();
  formats::NewSettings settings;
  // Any other draft can be made again, and no other command depends on it.
  if (draft && (arguments.has(cli::option::statement) || is_check_function(problem.checking)))
    settings["input_format"] = draft->description;
  if (request.common.names_reference)
    settings["reference"] = formats::path_setting(problem, problem.reference->source.path);
  if (arguments.has(generator_option))
    settings["generator"] = formats::tool_setting(problem, *request.generator);
  if (arguments.has(validator_option))
    settings["validator"] = formats::tool_setting(problem, problem.validators.front());
  cli::save_settings(invocation, problem, std::move(settings));
}

Hash identify_search(const Arguments& arguments, const grade::Context& context,
                     const stress::StressRequest& request) {
  grade::RunSpec run{.solutions = {request.common.solution},
                     .build = request.common.build,
                     .options = arguments.repeat(
                         {exhaustive_search, search_budget, search_iterations, option::seed, option::set})};
  run.cases.resize(context.problem.cases.size());
  std::iota(run.cases.begin(), run.cases.end(), 0);
  if (request.generator) run.tools = {*request.generator};
  return grade::identify_run(context.session, context.problem, run);
}

void watch_programs(cli::Watch& watch, const Problem& problem, const stress::StressRequest& request) {
  suite::SubmitRequest programs{.solutions = {request.common.solution}};
  if (request.generator) programs.solutions.push_back({.source = request.generator->source});
  for (const Tool& validator : problem.validators) programs.solutions.push_back({.source = validator.source});
  watch.attend(problem, programs);
}

int conclude_stress(Invocation& invocation, const Target& target, const stress::StressResult& result,
                    const std::function<Json()>& fields) {
  stress::NextSteps next{.fits_screen = invocation.arguments().has(option::watch)};
  if (result.counterexample && !result.counterexample->input_file.empty()) {
    const std::string tests(option::tests.name);
    const fs::path folder = result.counterexample->input_file.parent_path();
    std::vector<std::string> words = {"submit"};
    words.insert(words.end(), target.problem_words.begin(), target.problem_words.end());
    words.insert(words.end(), {target.operands.front(), tests, display_path(folder).string()});
    next.replay = invocation.command_line(words);
    next.debug =
        cli::record_failure(invocation, target.problem_words, target.operands.front(), {tests, folder});
  }
  return invocation.conclude(
      exit_status_of(result), fields, [&] { stress::print(invocation.terminal(), result, next); },
      result.error ? &*result.error : nullptr,
      [&](report::Document& document) { describe(document, result); });
}

int stress_once(Invocation& invocation, grade::Session& session, cli::Watch* watch) {
  const Arguments& arguments = invocation.arguments();
  Target target = open_target(invocation, {1, 2, true});
  stress::StressRequest request = stress_request(invocation, target);
  if (watch != nullptr) watch_programs(*watch, target.problem, request);
  // A generator's inputs must not be held to bounds that were guessed.
  const auto draft = request.generator && !arguments.has(cli::option::statement)
                         ? std::nullopt
                         : cli::use_draft(invocation, target.problem);
  request.common.doubts_description = draft && !draft->is_exact();
  if (request.common.save) save_named_programs(invocation, target.problem, request, draft);

  grade::Context context(session, std::move(target.problem));
  std::optional<Hash> identity;
  if (arguments.has(option::shard)) identity = identify_search(arguments, context, request);
  stress::StressResult result = stress::stress(context, request, invocation.terminal());
  if (request.common.doubts_description) result.notes.push_back(cli::caveat_of(*draft));
  if (watch != nullptr) {
    for (const program::Build& build : result.builds) watch->watch_build(build);
    // A newer save has made this search out of date.
    if (!invocation.interrupt().requested()) session.cancellation.throw_if_requested();
  }
  return conclude_stress(invocation, target, result, [&] {
    return cli::with_draft(identity ? stress::shard_json(result, *identity) : stress::to_json(result), draft);
  });
}

int run_stress(Invocation& invocation) {
  if (!invocation.arguments().has(option::watch))
    return stress_once(invocation, invocation.session(), nullptr);
  if (invocation.arguments().has(option::save)) {
    throw Error(location_of(option::save), "with --watch, every save of the source would add a case",
                "save in a run of its own");
  }
  cli::Watch watch(invocation);
  watch.repeat([&](grade::Session& session) { stress_once(invocation, session, &watch); });
  return static_cast<int>(ExitStatus::interrupted);
}

int run_shrink(Invocation& invocation) {
  Target target = open_target(invocation, {2, 2, true});
  stress::ShrinkRequest request =
      shrink_request(invocation, target, invocation.arguments().text(against_option));
  request.shrinking.budget =
      invocation.arguments().duration(shrink_budget).value_or(std::chrono::seconds(60));
  request.shrinking.exploring = request.shrinking.budget / 4;
  const bool is_piped = target.operands.back() == "-";
  const fs::path file = is_piped ? "standard input" : target.operands.back();
  const Blob input(is_piped ? read_to_end(STDIN_FILENO, file) : read_file(file));
  const auto draft =
      cli::use_draft(invocation, target.problem, {{file.string(), decode_text(input.view().bytes())}});
  request.doubts_description = draft && !draft->is_exact();
  grade::Context context(invocation.session(), std::move(target.problem));
  stress::StressResult result = stress::shrink(context, request, input, file, invocation.terminal());
  if (request.doubts_description && result.counterexample) result.notes.push_back(cli::caveat_of(*draft));
  return conclude_stress(invocation, target, result,
                         [&] { return cli::with_draft(stress::to_json(result), draft); });
}

}  // namespace

Command stress_command() {
  return {
      .name = "stress",
      .operands = "[PROBLEM] SOLUTION [CORRECT]",
      .summary = "Find an input on which a solution fails, and shrink it",
      .description =
          "Runs the solution and a correct one on the known cases and on random inputs, tiny ones first, "
          "until "
          "they disagree or the solution crashes or exceeds a limit. It then shrinks that input as far as it "
          "can, keeping it valid. Inputs come from the problem's description or --input-format, from "
          "--generator, or else from a draft that is worked out as `judge describe` does. CORRECT is short "
          "for --against. With no correct solution it looks for crashes and "
          "exceeded limits. --save also remembers the description and the programs that were named.",
      .most_operands = 3,
      .groups = {{"Search",
                  {against_option, cli::option::statement, generator_option, validator_option,
                   exhaustive_search, option::set, option::seed, search_budget, search_iterations,
                   option::tests, option::shard, option::watch, option::save, option::name, whole_failure}},
                 option::problem_group(),
                 option::build_group(),
                 option::session_group(),
                 option::report_group()},
      .examples = {{"judge stress a.cpp brute.py --input-format 'n: 1..9; a[n]: 1..9'",
                    "Compare two solutions, with nothing else to write"},
                   {"judge stress bomberman initial_grid.cpp --save", "Keep the counterexample as a case"},
                   {"judge stress a.cpp brute.py --generator 'gen.py {seed}'", "Use your own generator"}},
      .run = run_stress};
}

Command shrink_command() {
  return {.name = "shrink",
          .operands = "[PROBLEM] SOLUTION FILE",
          .summary = "Shrink an input on which a solution fails",
          .description =
              "Makes a failing input as small as it can, while it stays valid and the solution keeps its "
              "verdict. A wrong answer needs a correct solution. With no description of the input, a draft "
              "is worked out from FILE, the cases and the statement. FILE may be - for standard input. "
              "Ctrl-C shows the smallest input so far.",
          .fewest_operands = 2,
          .most_operands = 3,
          .groups = {{"Shrinking",
                      {against_option, cli::option::statement, validator_option, shrink_budget, option::save,
                       option::name, whole_failure}},
                     option::problem_group(),
                     option::build_group(),
                     option::session_group(),
                     option::report_group()},
          .examples = {{"judge shrink bomberman initial_grid.cpp big.in",
                        "Shrink against the problem's reference"},
                       {"judge shrink a.cpp 7.in --input-format 'n: 1..1e5; a[n]: 1..1e9'",
                        "Shrink a crash, which needs no second solution"}},
          .run = run_shrink};
}

}  // namespace judge::commands
