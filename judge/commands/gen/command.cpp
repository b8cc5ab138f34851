#include "commands/gen/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/draft.hpp"
#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"
#include "formats/native/case_file.hpp"

namespace judge::commands {
namespace {

constexpr Option gen_size{"--size", "S", "How far counts and lengths may rise above their least, or max",
                          "max"};
constexpr Option gen_count{"--count", "N", "How many inputs (default: 1, or 1000 with --exhaustive)"};
constexpr Option gen_exhaustive{"--exhaustive", "",
                                "List the inputs in order from the smallest, not random ones"};
constexpr Option gen_out{"--out", "DIR", "Write .in files there, and .ans files if there is a reference"};
constexpr std::uint64_t most_generated_inputs = 1'000'000;

void check_gen_options(const Arguments& arguments) {
  for (const Option& random_only : {option::seed, gen_size}) {
    if (!arguments.has(gen_exhaustive) || !arguments.has(random_only)) continue;
    throw Error(location_of(random_only), "this has no effect with --exhaustive",
                "limit the inputs with --count or --set");
  }
  if (arguments.number(gen_count, 1) > most_generated_inputs) {
    throw Error(location_of(gen_count),
                fmt::format("too many inputs, expected at most {}", with_thousands(most_generated_inputs)));
  }
  if (arguments.text(gen_out) == "") throw Error(location_of(gen_out), "expected the name of a folder");
  const auto name = arguments.text(option::name);
  if (!name) return;
  if (!arguments.has(option::save) && !arguments.has(gen_out)) {
    throw Error(location_of(option::name), "this names files or cases, and none are written",
                "add --out DIR or --save");
  }
  formats::check_case_name(*name, location_of(option::name));
}

gen::GenRequest gen_request(const Arguments& arguments) {
  check_gen_options(arguments);
  gen::GenRequest request{.overrides = {join(arguments.all(option::set), " "), {option::set.name, 1, 1}},
                          .seed = arguments.number(option::seed).value_or(1),
                          .count = arguments.number(gen_count, 1),
                          .exhaustive = arguments.has(gen_exhaustive),
                          .folder = arguments.text(gen_out).value_or(""),
                          .save = arguments.has(option::save),
                          .name = arguments.text(option::name).value_or("")};
  if (const auto size = arguments.text(gen_size))
    request.size = input::parse_size(*size, location_of(gen_size));
  return request;
}

int run_gen(Invocation& invocation) {
  Terminal& terminal = invocation.terminal();
  const gen::GenRequest request = gen_request(invocation.arguments());
  Problem problem = open_target(invocation, {}).problem;
  const std::optional<input::Draft> draft = cli::use_draft(invocation, problem);
  const bool keeps_them = request.save || !request.folder.empty();
  gen::InputPrinter printer(terminal);
  gen::GenObserver keeper(&terminal);
  const gen::GenResult result =
      keeps_them ? gen::generate_cases(grade::Context(invocation.session(), problem), request, terminal)
                 : gen::generate_inputs(problem, request, invocation.wants_json() ? keeper : printer);
  return invocation.conclude(
      ExitStatus::fine, [&] { return cli::with_draft(gen::to_json(result), draft); },
      [&] {
        gen::print(terminal, result);
        if (keeps_them) cli::print_draft_caveat(terminal, draft);
      });
}

}  // namespace

Command gen_command() {
  return {
      .name = "gen",
      .operands = "[PROBLEM]",
      .summary = "Generate valid inputs from the description",
      .description =
          "Prints a random input that meets the problem's description. The same seed (default: 1) always "
          "gives "
          "the same input. Without --size, a single input is small and several rise from tiny to the largest "
          "allowed. Several inputs on standard output have a line of --- between them.",
      .most_operands = 1,
      .groups = {{"Inputs",
                  {option::input_format, option::statement, option::seed, gen_size, gen_count, option::set,
                   gen_exhaustive}},
                 {"Keeping them", {gen_out, option::save, option::name, option::tests}},
                 option::session_group()},
      .examples = {{"judge gen --input-format 'n: 1..1e5; a[n]: 1..1e9' --set n=8", "Eight random numbers"},
                   {"judge gen bomberman --size max --seed 7", "One of the largest inputs"},
                   {"judge gen zuma --count 20 --out tests", "Twenty inputs with their answers"}},
      .run = run_gen};
}

}  // namespace judge::commands
