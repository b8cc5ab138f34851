#include "grade/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "grade/toolbox.hpp"

namespace judge::grade {
namespace {

constexpr int kattis_accepts = 42;
constexpr int kattis_rejects = 43;
enum TestlibExit {
  testlib_ok = 0,
  testlib_wrong = 1,
  testlib_format = 2,
  testlib_fail = 3,
  testlib_points = 7
};
constexpr int testlib_early_end = 8;

std::string tidy_message(std::string_view said) { return printable(clip(trim(said), 2000)); }

std::optional<double> leading_number(std::string_view text) {
  text = trim(text);
  double number = 0;
  const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
  return read.ec == std::errc() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<double> number_after(std::string_view text, std::string_view opening) {
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with(opening)) return leading_number(line.substr(opening.size()));
    // The rest of a rejection may quote the solution.
    if (line.starts_with("wrong ") || line.starts_with("FAIL ")) break;
  }
  return std::nullopt;
}

CaseOutcome kattis_outcome(const std::string& title, const process::Result& result) {
  if (result.exit_code != kattis_accepts && result.exit_code != kattis_rejects) {
    throw failure_of(title, result, "by Kattis's protocol it must exit with 42 to accept or 43 to reject");
  }
  const auto feedback = [&](const std::string& name) {
    const auto found = result.files.find("feedback/" + name);
    return found == result.files.end() ? std::nullopt : std::optional(found->second.text());
  };
  const auto number_in = [&](const std::string& name) -> std::optional<double> {
    const auto text = feedback(name);
    if (text && !leading_number(*text)) {
      throw problem_fault(fmt::format("{} wrote no number to {}", title, name), result.errors);
    }
    return text ? leading_number(*text) : std::nullopt;
  };
  if (feedback("nextpass.in")) {
    throw problem_fault(title + " asks for another pass, and multi-pass problems are not supported", {});
  }

  CaseOutcome outcome;
  outcome.verdict = result.exit_code == kattis_accepts ? Verdict::accepted : Verdict::wrong_answer;
  outcome.message = tidy_message(feedback("judgemessage.txt").value_or(""));
  if (outcome.message.empty())
    outcome.message = tidy_message(feedback("teammessage.txt").value_or(result.errors));
  outcome.score = number_in("score.txt");
  outcome.multiplier = number_in("score_multiplier.txt");
  return outcome;
}

CaseOutcome testlib_outcome(const std::string& title, const process::Result& result, bool scored) {
  CaseOutcome outcome;
  outcome.message = tidy_message(result.errors.empty() ? result.output.text() : result.errors);
  const auto verdict_for_share = [&](double share) {
    return (scored ? share > 0 : share >= 1) ? Verdict::accepted : Verdict::wrong_answer;
  };

  // The exit code of a partial score may be any of the others, so the message decides.
  if (const auto percent = number_after(result.errors, "partially correct (")) {
    outcome.verdict = verdict_for_share(*percent / 100);
    if (outcome.verdict == Verdict::accepted) outcome.multiplier = *percent / 100;
    return outcome;
  }
  switch (result.exit_code) {
    case testlib_ok:
      outcome.verdict = Verdict::accepted;
      return outcome;
    case testlib_wrong:
    case testlib_format:
    case testlib_early_end:
      outcome.verdict = Verdict::wrong_answer;
      return outcome;
    case testlib_points:
      if (const auto points = number_after(outcome.message, "points ")) {
        outcome.verdict = verdict_for_share(*points);
        if (*points > 0) outcome.score = points;
        return outcome;
      }
      throw failure_of(title, result, "with that code it must write \"points NUMBER\" to standard error");
    case testlib_fail:
      throw failure_of(title, result,
                       "that code means that the input, the answer or the program itself is at fault");
    case kattis_accepts:
    case kattis_rejects:
      throw failure_of(title, result,
                       "that is Kattis's protocol: name it as {program: FILE, protocol: kattis}");
    default:
      throw failure_of(title, result,
                       "by testlib's protocol it must exit with 0 to accept, or 1 or 2 to reject");
  }
}

}  // namespace

bool gives_scores(const Problem& problem) {
  const auto is_subtask = [](const Group& group) { return group.points || group.unbounded; };
  return problem.scoring.scored || std::any_of(problem.groups.begin(), problem.groups.end(), is_subtask);
}

void add_case_files(process::Command& command, const Tool& tool, const Problem& problem,
                    const ReadyCase& ready, const Blob& answer, const Blob* output) {
  std::vector<std::string>& argv = command.argv;
  argv.push_back(pass_as_file(command, "input", ready.input));
  if (tool.protocol == Protocol::kattis) {
    argv.push_back(pass_as_file(command, "answer", answer));
    argv.emplace_back("feedback/");
    command.files["feedback/"] = Blob();
    command.collect = {"feedback/judgemessage.txt", "feedback/teammessage.txt", "feedback/score.txt",
                       "feedback/score_multiplier.txt", "feedback/nextpass.in"};
    if (output != nullptr) command.input = *output;
  } else {
    argv.push_back(output != nullptr ? pass_as_file(command, "output", *output) : interactor_record);
    argv.push_back(pass_as_file(command, "answer", answer));
    if (output == nullptr) command.collect = {interactor_record};
  }
  const std::vector<std::string>& of_case = checker_arguments(problem, ready);
  argv.insert(argv.end(), tool.arguments.begin(), tool.arguments.end());
  argv.insert(argv.end(), of_case.begin(), of_case.end());
}

int accepting_code(Protocol protocol) { return protocol == Protocol::kattis ? kattis_accepts : 0; }

CaseOutcome read_outcome(const std::string& title, Protocol protocol, const Problem& problem,
                         const process::Result& result) {
  if (result.ending != process::Ending::exited) throw failure_of(title, result);
  if (protocol == Protocol::kattis) return kattis_outcome(title, result);
  return testlib_outcome(title, result, gives_scores(problem));
}

const std::vector<std::string>& checker_arguments(const Problem& problem, const ReadyCase& ready) {
  const bool has_own = ready.test != nullptr && ready.test->checker_arguments;
  return has_own ? *ready.test->checker_arguments : problem.checker_arguments;
}

}  // namespace judge::grade
