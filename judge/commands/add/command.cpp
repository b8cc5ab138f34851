#include "commands/add/add.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <nlohmann/json.hpp>
#include <variant>

#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/add/report.hpp"
#include "commands/commands.hpp"
#include "formats/loose/contest.hpp"
#include "formats/native/case_file.hpp"

namespace judge::commands {
namespace {

constexpr Option note_option{"--note", "TEXT", "A remark to keep with the case"};

// A terminal hands over one line at a time, and drops what does not fit into its buffer.
std::string read_pasted_text(Terminal& terminal, std::string_view prompt) {
  terminal.remark(prompt);
  std::string text;
  std::array<char, 4096> line{};
  while (true) {
    const ssize_t count = ::read(STDIN_FILENO, line.data(), line.size());
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw system_error("read the terminal");
    if (count == 0) return text;
    if (count == std::ssize(line)) {
      ::tcflush(STDIN_FILENO, TCIFLUSH);  // Or the shell would run the rest.
      throw Error("the terminal has cut off a line after 4,095 bytes",
                  "save the case in files and name them: judge add INPUT ANSWER");
    }
    text.append(line.data(), static_cast<std::size_t>(count));
    if (text.ends_with('\n')) continue;
    terminal.remark("");  // Ctrl-D at the end of a line.
    return text + '\n';
  }
}

std::string read_case_operand(const std::string& operand) {
  return operand == "-" ? read_to_end(STDIN_FILENO, "standard input") : read_file(operand);
}

// A page comes in one piece; a case may come in two.
std::variant<formats::NewCase, add::Page> read_addition(Terminal& terminal, const Target& target) {
  const std::vector<std::string>& files = target.operands;
  if (files.size() == 2 && files[0] == "-" && files[1] == "-") {
    throw Error("only one of the input and the answer can be standard input",
                "name no files, and put a line of --- between the two");
  }
  if (files.size() == 2)
    return formats::NewCase{.input = read_case_operand(files[0]), .answer = read_case_operand(files[1])};

  const bool is_pasted = files.empty() && ::isatty(STDIN_FILENO) != 0;
  formats::NewCase test{
      .input = is_pasted
                   ? read_pasted_text(terminal, "Paste the input, or a page of LeetCode, then press Ctrl-D.")
                   : read_case_operand(files.empty() ? "-" : files[0])};
  if (auto page = add::read_page(target.problem, test.input)) return std::move(*page);
  if (!files.empty()) return test;
  if (!is_pasted) {
    test = add::split_input_and_answer(test.input);
  } else if (std::string answer =
                 read_pasted_text(terminal, "Paste the answer, if you have it, then press Ctrl-D.");
             !answer.empty()) {
    test.answer = std::move(answer);
  }
  if (test.input.empty() && !test.answer) {
    throw Error("nothing was given, so no case was added", "paste or pipe a case, or name its files");
  }
  return test;
}

void choose_cases_folder(Invocation& invocation, Target& target) {
  Problem& problem = target.problem;
  if (invocation.arguments().has(option::tests) || problem.settings_folder.empty()) return;
  if (problem.settings_folder != problem.folder) {
    problem.cases_folder = problem.settings_folder;
  } else if (formats::ContestFolder(problem.folder, {}).problem_folders().size() > 1) {
    invocation.terminal().warn(
        {{}, "this case will judge every source here; `judge add SOURCE` keeps a case for one"});
  }
}

int run_add(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  Target target = open_target(invocation, {.most = 2});
  choose_cases_folder(invocation, target);
  formats::require_writable(target.problem);
  const std::optional<std::string> name = arguments.text(option::name);
  if (name) formats::check_case_name(*name, location_of(option::name));

  auto addition = read_addition(invocation.terminal(), target);
  const auto conclude = [&](const auto& added) {
    return invocation.conclude(
        ExitStatus::fine, [&] { return add::to_json(added); },
        [&] { add::print(invocation.terminal(), added); });
  };
  formats::NewCase test{.name = name.value_or(""), .note = arguments.text(note_option).value_or("")};
  if (const auto* page = std::get_if<add::Page>(&addition))
    return conclude(add::add_page(target.problem, *page, test, invocation.terminal()));
  test.input = std::move(std::get<formats::NewCase>(addition).input);
  test.answer = std::move(std::get<formats::NewCase>(addition).answer);
  return conclude(add::add_case(target.problem, std::move(test), invocation.terminal()));
}

}  // namespace

Command add_command() {
  return {.name = "add",
          .operands = "[PROBLEM] [INPUT [ANSWER]]",
          .summary = "Add a case by pasting it, or from files",
          .description =
              "Asks for the input and the answer, or reads them from the files named; - is standard input. "
              "In a pipe, a line of --- ends the input and the answer follows. A case without an answer gets "
              "the reference's. Cases go to added.yaml among the problem's cases. A source in place of "
              "PROBLEM keeps the case for that source alone.",
          .most_operands = 3,
          .groups = {{"Options", {option::name, note_option, option::tests}}},
          .examples = {{"judge add", "Paste a case for the current folder"},
                       {"judge add a.cpp", "Paste one for a.cpp alone"},
                       {"judge add a.py page.txt", "Take the examples of a LeetCode page"},
                       {"judge add zuma big.in big.ans --name big", "Copy one from files"},
                       {"printf '1 2\\n---\\n3\\n' | judge add", "Pipe one in"}},
          .run = run_add};
}

}  // namespace judge::commands
