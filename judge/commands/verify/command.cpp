#include "commands/verify/report.hpp"

#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"
#include "commands/verify/command.hpp"
#include "commands/verify/verify.hpp"
#include "formats/locate.hpp"
#include "formats/loose/reader.hpp"

namespace judge::commands {
namespace {

constexpr Option update_option{"--update", "", "Accept what has changed, and rewrite answers.lock"};
constexpr Option strict_verifying{"--strict", "", "Fail on warnings, and on anything that is skipped"};

std::vector<fs::path> problems_to_verify(const Arguments& arguments) {
  if (arguments.operands().empty()) {
    std::vector<fs::path> all = formats::all_problems();
    // The problems that come with the judge say nothing about the tests that lie here.
    const bool are_bundled =
        all.empty() || all.front().native().starts_with((install_prefix() / "share/").native());
    return are_bundled && formats::has_loose_cases(fs::current_path()) ? std::vector{fs::current_path()}
                                                                       : all;
  }
  std::vector<fs::path> paths;
  for (const std::string& operand : arguments.operands()) {
    for (fs::path& path : formats::problems_in(operand)) paths.push_back(std::move(path));
  }
  return paths;
}

const Error* first_error(const verify::VerifyResult& result) {
  for (const verify::VerifiedProblem& problem : result.problems) {
    if (problem.error) return &*problem.error;
  }
  return nullptr;
}

/// Prints each problem as soon as it is done.
class ProblemPrinter : public verify::VerifyObserver {
 public:
  ProblemPrinter(Invocation& invocation, bool several)
      : VerifyObserver(&invocation.terminal()), invocation_(invocation), several_(several) {}

  void problem_verified(const verify::VerifiedProblem& problem) override {
    // The error of a lone problem is the command's, and is printed as such.
    if (invocation_.wants_json() || (problem.error && !several_)) return;
    verify::print(invocation_.terminal(), problem,
                  [&](const auto& words) { return invocation_.command_line(words); });
    if (several_) invocation_.terminal().line();
  }

 private:
  Invocation& invocation_;
  bool several_;
};

int conclude_verify(Invocation& invocation, const verify::VerifyResult& result, bool several) {
  const auto print_end = [&] {
    if (several) verify::print_total(invocation.terminal(), result);
  };
  const Error* error = several && !invocation.wants_json() ? nullptr : first_error(result);
  return invocation.conclude(
      exit_status_of(result), [&] { return verify::to_json(result); }, print_end, error,
      [&](report::Document& document) { verify::describe(document, result); });
}

int run_verify(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  verify::VerifyRequest request{.problems = problems_to_verify(arguments),
                                .build = invocation.build_options(),
                                .update = arguments.has(update_option),
                                .strict = arguments.has(strict_verifying)};
  if (request.problems.empty())
    throw Error("there are no problems here", "name one, or start one with `judge new`");
  if (arguments.has(option::shard)) request.shard = invocation.shard();
  if (request.shard && request.update)
    throw Error("--update cannot be split into shards", "leave out --shard");
  request.open = [&](const fs::path& path) {
    Problem problem = formats::open_problem(path.string());
    apply_overrides(arguments, problem);
    return problem;
  };
  const bool several = request.problems.size() > 1;
  ProblemPrinter printer(invocation, several);
  return conclude_verify(invocation, verify::verify(invocation.session(), request, printer), several);
}

}  // namespace

int merge_verify(Invocation& invocation, const std::vector<Json>& reports) {
  const verify::VerifyResult result = verify::verify_from_shards(reports);
  const bool several = result.problems.size() > 1;
  ProblemPrinter printer(invocation, several);
  for (const verify::VerifiedProblem& problem : result.problems) printer.problem_verified(problem);
  return conclude_verify(invocation, result, several);
}

Command verify_command() {
  return {.name = "verify",
          .operands = "[PROBLEM...]",
          .summary = "Check inputs, answers and expected verdicts",
          .description =
              "Checks that every input is valid, that the reference reproduces every written answer, that no "
              "input or answer has moved since answers.lock was written, and that every solution gets its "
              "expected verdict. It warns of weak cases and suggests a time limit. Only work whose inputs "
              "have changed is "
              "done again. PROBLEM may also be a contest's folder; without one, every problem is verified.",
          .most_operands = Command::any_number,
          .groups = {{"Verifying", {update_option, strict_verifying, option::shard, option::verbose}},
                     option::problem_group(),
                     {"Building", {option::flags, option::debug}},
                     option::session_group(),
                     option::report_group()},
          .examples = {{"judge verify", "Verify every problem"},
                       {"judge verify zuma --update", "Pin the inputs and answers as they are now"},
                       {"judge verify contest/ --no-cache", "Verify a folder of packages from scratch"}},
          .run = run_verify};
}

}  // namespace judge::commands
