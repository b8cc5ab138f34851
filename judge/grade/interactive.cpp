#include "grade/interactive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "grade/checking.hpp"
#include "grade/ending.hpp"
#include "grade/protocol.hpp"

namespace judge::grade {
namespace {

std::string transcript_of(const process::InteractionResult& interaction) {
  std::string text = interaction.dialogue_clipped ? "...\n" : "";
  for (const process::Utterance& utterance : interaction.dialogue) {
    for (const std::string_view line : split_lines(utterance.text)) {
      text +=
          fmt::format("{} {}\n", utterance.speaker == process::Side::solution ? '>' : '<', printable(line));
    }
  }
  return text;
}

CaseOutcome interactors_outcome(const Problem& problem, const process::Result& result) {
  if (result.ending == process::Ending::stopped) {
    return {.verdict = Verdict::wrong_answer, .message = "it ended while the interactor was still talking"};
  }
  CaseOutcome outcome = read_outcome(title_of(*problem.interactor, "interactor"),
                                     problem.interactor->protocol, problem, result);
  if (is_failure(outcome.verdict) && outcome.message.empty()) outcome.message = "the interactor rejects it";
  return outcome;
}

/// Whether a reading program may die like this at the end of its input. Only "EOF" is proof of that.
bool is_lack_of_input(std::string_view cause) {
  constexpr std::array signs = {"EOFError",
                                "StopIteration",
                                "NoSuchElementException",
                                "NullPointerException",
                                "Cannot parse null",
                                ": null",
                                ": ''",
                                ": b''",
                                ", got 0)",
                                "pop from empty list",
                                "list index out of range",
                                "EOF"};
  return std::ranges::any_of(signs,
                             [&](const char* sign) { return cause.find(sign) != std::string_view::npos; });
}

/// The solution ended well, and the interactor then saw the end of its input.
CaseOutcome rule_after_solution(const Problem& problem, const program::Program& interactor,
                                const process::InteractionResult& interaction) {
  const std::optional<program::Crash> crash = uncaught_exception(interactor, interaction.interactor);
  if (!crash) return interactors_outcome(problem, interaction.interactor);
  const bool has_spoken =
      interaction.dialogue_clipped || std::ranges::any_of(interaction.dialogue, [](const auto& utterance) {
        return utterance.speaker == process::Side::solution;
      });
  const std::string traceback =
      program::with_original_paths(interactor.origins, interaction.interactor.errors);
  if (has_spoken && !is_lack_of_input(crash->cause)) {
    throw problem_fault(fmt::format("{} crashed: {}", title_of(*problem.interactor, "interactor"),
                                    program::to_string(*crash)),
                        traceback, "the solution had ended by then, so blaming the interactor is a guess");
  }
  CaseOutcome outcome{.verdict = Verdict::wrong_answer,
                      .message = "it ended while the interactor was waiting"};
  outcome.hint = "the interactor then failed with " + crash->cause;
  if (crash->cause.find("EOF") != std::string::npos) return outcome;

  outcome.hint = "WA is a guess: the interactor then crashed, for lack of input or by a bug of its own:";
  const std::string shown = printable(clip_tail(traceback, 1000));
  for (const std::string_view line : split_lines(shown)) outcome.hint.append("\n  ").append(line);
  return outcome;
}

/// The solution passed its wall limit.
void explain_waiting(CaseOutcome& outcome, const process::InteractionResult& interaction) {
  const process::Result& run = interaction.solution;
  if (interaction.last_silence * 4 < run.wall_time) {
    outcome.message = fmt::format("still exchanging messages after {} on the clock, with {} of CPU time",
                                  to_string(run.wall_time), to_string(run.cpu_time));
    outcome.hint = "it asks too often or never ends, or the interactor is slow to reply";
  } else if (!trim(interaction.undelivered).empty()) {
    outcome.hint = fmt::format(
        "both sides were waiting, and the interactor's \"{}\" came only as it ended: "
        "each side must flush its output after each line",
        printable(clip(split_lines(trim(interaction.undelivered)).front(), 24)));
  } else {
    outcome.hint = "both sides may be waiting: flush the output after each line, and read only what is sent";
  }
}

CaseOutcome rule_on_both(const Problem& problem, const InteractingPrograms& programs,
                         const process::InteractionResult& interaction, const process::Limits& limits) {
  if (interaction.first == process::Side::interactor) {
    rule_out_crash(programs.interactor, title_of(*problem.interactor, "interactor"), interaction.interactor);
    CaseOutcome outcome = interactors_outcome(problem, interaction.interactor);
    if (is_failure(outcome.verdict) || interaction.solution.ending == process::Ending::stopped)
      return outcome;
  }

  CaseOutcome own = rule_on_ending(programs.solution, interaction.solution, limits);
  if (interaction.solution.ending == process::Ending::idle) explain_waiting(own, interaction);
  return is_failure(own.verdict) ? own : rule_after_solution(problem, programs.interactor, interaction);
}

}  // namespace

Execution rule_on_interaction(const Problem& problem, const InteractingPrograms& programs,
                              process::InteractionResult interaction, const process::Limits& limits) {
  Execution execution;
  execution.outcome = rule_on_both(problem, programs, interaction, limits);
  execution.dialogue = transcript_of(interaction);
  if (execution.ended_well() && execution.dialogue.empty() && execution.outcome.message.empty())
    execution.outcome.message = "the interactor accepts, though the two exchanged nothing";
  execution.result = std::move(interaction.solution);
  const auto record = interaction.interactor.files.find(interactor_record);
  if (record != interaction.interactor.files.end()) execution.output = record->second;
  return execution;
}

}  // namespace judge::grade
