#include "commands/submit/report.hpp"

#include "cli/last_failure.hpp"
#include "cli/options.hpp"
#include "cli/target.hpp"
#include "cli/watch.hpp"
#include "commands/commands.hpp"

namespace judge::commands {
namespace {

submit::SubmitReport::Commands follow_up_commands(const Invocation& invocation, const Target& target) {
  const auto line = [&invocation, problem_words = target.problem_words](
                        const std::string& command, const std::vector<std::string>& rest) {
    std::vector<std::string> words = {command};
    words.insert(words.end(), problem_words.begin(), problem_words.end());
    words.insert(words.end(), rest.begin(), rest.end());
    return invocation.command_line(words);
  };
  return {.rerun =
              [&invocation, line](const std::string& solution, const std::string& test) {
                std::vector<std::string> rest = invocation.arguments().repeat({option::tests});
                rest.insert(rest.begin(), {solution, std::string(option::cases.name), test});
                return line("submit", rest);
              },
          .shrink =
              [line](const std::string& solution, const fs::path& input) {
                return line("shrink", {solution, display_path(input).string()});
              }};
}

/// Passes a run's events to the report and the watch, either of which may be null.
class SubmitProgress : public suite::SubmitObserver {
 public:
  SubmitProgress(Terminal& terminal, submit::SubmitReport* text, cli::Watch* watch)
      : SubmitObserver(&terminal), text_(text), watch_(watch) {}

  void solution_built(const program::Build& build) override {
    if (watch_ != nullptr) watch_->watch_build(build);
  }
  void cases_chosen(const std::vector<std::string>& names) override {
    if (text_ != nullptr) text_->start(names);
  }
  void case_judged(const grade::CaseResult& result) override {
    if (text_ != nullptr) text_->add(result);
    if (watch_ != nullptr) watch_->remember(result);
  }

 private:
  submit::SubmitReport* text_;
  cli::Watch* watch_;
};

/// Judges once. In watch mode, `watch` learns which files count and which case to run first.
int submit_once(Invocation& invocation, grade::Session& session, cli::Watch* watch) {
  const Arguments& arguments = invocation.arguments();
  Target target = open_target(invocation, {1, Command::any_number, true});
  submit::SubmitReport report(invocation.terminal(), follow_up_commands(invocation, target),
                              watch != nullptr);
  suite::SubmitRequest request{.solutions = solutions_of(invocation, target),
                               .build = invocation.build_options(),
                               .globs = arguments.all(option::cases),
                               .fail_fast = arguments.has(option::fail_fast)};
  if (arguments.has(option::shard)) request.shard = invocation.shard();
  if (watch != nullptr) watch->attend(target.problem, request);

  grade::Context context(session, std::move(target.problem));
  SubmitProgress progress(invocation.terminal(), invocation.wants_json() ? nullptr : &report, watch);
  const suite::SubmitResult result = suite::submit(context, request, progress);
  const grade::CaseResult* failure = result.solution_results.front().deciding_case();
  if (watch != nullptr && failure != nullptr) watch->remember(*failure);
  for (const suite::SolutionResult& judged : result.solution_results) {
    const grade::CaseResult* deciding = judged.deciding_case();
    if (deciding == nullptr || deciding->verdict == Verdict::judge_error) continue;
    report.debug_command = record_failure(invocation, target.problem_words, judged.solution,
                                          {std::string(option::cases.name), deciding->name});
  }
  return submit::conclude_submit(invocation, context.problem, result, report);
}

int run_submit(Invocation& invocation) {
  if (!invocation.arguments().has(option::watch)) {
    return submit_once(invocation, invocation.session(), nullptr);
  }
  cli::Watch watch(invocation);
  watch.repeat([&](grade::Session& session) { submit_once(invocation, session, &watch); });
  return static_cast<int>(ExitStatus::interrupted);
}

}  // namespace

Command submit_command() {
  return {
      .name = "submit",
      .operands = "[PROBLEM] SOLUTION...",
      .summary = "Judge solutions on every case",
      .description =
          "Compiles each solution, runs it on every case and gives the verdicts. Several solutions, or a "
          "folder of them, give a table. Without PROBLEM, the cases are those of the problem that the "
          "solution or the current folder belongs to, or else the .in and .ans files beside the solution.",
      .most_operands = Command::any_number,
      .groups = {{"Cases",
                  {option::tests, option::cases, option::fail_fast, option::shard, option::watch,
                   option::verbose}},
                 option::problem_group(),
                 option::build_group(),
                 option::session_group(),
                 option::report_group()},
      .examples = {{"judge submit a.cpp", "Judge a.cpp on the test files beside it"},
                   {"judge submit bomberman periodic.cpp", "Judge one of a problem's own solutions"},
                   {"judge submit a.py --tolerance 1e-6 --watch", "Judge again on every save"},
                   {"judge submit sum.zip students/ --html report.html",
                    "Judge a folder of solutions on a package"}},
      .run = run_submit};
}

}  // namespace judge::commands
