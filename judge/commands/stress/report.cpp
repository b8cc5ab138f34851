#include "commands/stress/report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "report/failure.hpp"

namespace judge::commands::stress {
namespace {

using search::SearchResult;
using search::ShrinkResult;

constexpr std::size_t most_values_listed = 12;
constexpr std::size_t longest_input_to_retype = 200;

std::string origin_of(const search::Candidate& first) {
  if (!first.seed) return first.origin.empty() ? "" : fmt::format(" ({})", printable(first.origin));
  return first.size ? fmt::format(" (seed {}, size {})", *first.seed, to_string(*first.size))
                    : fmt::format(" (seed {})", *first.seed);
}

std::string shrinking_gain(const Counterexample& found) {
  const ShrinkResult& shrinking = *found.shrinking;
  if (shrinking.runs == 0) return "It was not shrunk.";
  const ByteSize size{found.finding.failure.ready.input.size()};
  const std::string effort =
      fmt::format("{}, {}", count_of(shrinking.runs, "run"), to_string(shrinking.time));
  if (size >= found.first_size) return fmt::format("Shrinking made it no shorter ({}).", effort);
  return fmt::format("Shrunk from {} to {} ({}).", to_string(found.first_size), to_string(size), effort);
}

std::string shrinking_story(const Counterexample& found) {
  const ShrinkResult& shrinking = *found.shrinking;
  std::string story = shrinking_gain(found);
  if (shrinking.end == ShrinkResult::End::budget)
    story += " Time ran out; `judge shrink --budget` can go on from here.";
  if (shrinking.end == ShrinkResult::End::interrupted) story += " Interrupted; this is the smallest so far.";
  if (shrinking.unanswered > 0)
    story +=
        fmt::format(" The reference had no answer for {}.", count_of(shrinking.unanswered, "smaller input"));
  return story;
}

void print_counterexample(Terminal& terminal, const StressResult& result, const NextSteps& next) {
  const Counterexample& found = *result.counterexample;
  const grade::CaseResult& failure = found.finding.failure.result;
  const bool blames_solution = failure.verdict != Verdict::judge_error;
  terminal.line(terminal.paint(failure.verdict) +
                (blames_solution ? " for " + printable(result.solution) : ": no fault of the solution"));
  std::optional<std::size_t> rows = next.fits_screen ? terminal.height() : std::nullopt;
  if (rows) {
    std::size_t others = 6;  // The title, the command, two blank lines, the watch's line and the cursor.
    for (const std::string& paragraph : account_of(terminal, result)) others += rows_of(terminal, paragraph);
    *rows -= std::min(*rows, others);
  }
  print_failure(terminal, failure, rows);
  if (found.repeats_passed > 0) {
    terminal.paragraph(
        terminal.paint(Style::caution, "flaky: ") +
            fmt::format("it passed this same input in {} of {} more runs. Look for uninitialised "
                        "memory, a clock or an unseeded random number; --debug may show where.",
                        found.repeats_passed, found.repeats),
        2);
  }
  // A path in the cache wraps on a screen, where the short command does as well for a short input.
  const bool names_file =
      !terminal.height() || next.debug.empty() || !blames_solution ||
      (found.finding.failure.ready.input.size() > longest_input_to_retype && !next.fits_screen);
  if (names_file && !found.input_file.empty())
    print_command(terminal, "kept in", display_path(found.input_file).string());
  if (!found.saved_as.empty()) print_command(terminal, "saved as case", found.saved_as);
  if (!terminal.height() && blames_solution && !next.replay.empty())
    print_command(terminal, "replay", next.replay);
  if (blames_solution && !next.debug.empty()) print_command(terminal, "debug", next.debug);
  terminal.line();
}

std::string search_story(const Terminal& terminal, const StressResult& result) {
  const SearchResult& searched = *result.searched;
  const std::string inputs = fmt::format("{} of up to {} in {}", count_of(searched.inputs, "distinct input"),
                                         to_string(searched.largest), to_string(searched.time));
  if (result.counterexample)
    return fmt::format("Found after {}{}.", inputs, origin_of(result.counterexample->finding.first));
  if (result.interrupted) return fmt::format("Interrupted, with no failure on {}.", inputs);
  if (exit_status_of(result) != ExitStatus::fine)
    return fmt::format("{}: {}; it ran {}.", terminal.paint(Verdict::skipped),
                       result.error && searched.checked > 0 ? "this shows nothing" : "nothing was checked",
                       inputs);
  const bool dried_up = searched.end == SearchResult::End::no_more_inputs && !result.covered;
  return fmt::format("{} on {}.{}", terminal.paint(Style::good, "No failure"), inputs,
                     dried_up ? " No new ones were turning up." : "");
}

std::string coverage_story(const StressResult& result) {
  const search::ExhaustiveInputs::Covered& covered = *result.covered;
  std::string story = result.shard.is_whole() ? "That covers " : "That is this shard's part of ";
  if (covered.everything) {
    story += covered.thinned.empty() ? "every valid input" : "inputs of every weight";
  } else {
    story += fmt::format(
        "every valid input of weight up to {} (its count of numbers and "
        "characters, plus its counts and lengths)",
        covered.weight);
  }
  if (covered.thinned.empty()) return story + ".";
  story += ", but only with these values, so a random search may find more:";
  for (const input::Thinned& thinned : covered.thinned) {
    std::vector<std::string> values = thinned.values;
    if (values.size() > most_values_listed) {
      values.erase(values.begin() + most_values_listed - 2, values.end() - 2);
      values.insert(values.end() - 2, fmt::format("({} more)", thinned.values.size() - most_values_listed));
    }
    story += fmt::format("\n{} in {{{}}}", thinned.name, join(values, ", "));
  }
  return story;
}

std::string unchecked_story(const StressResult& result) {
  const SearchResult& searched = *result.searched;
  if (!result.reference.empty()) {
    return fmt::format("{} were compared; the other {} ran alone, for crashes and exceeded limits.",
                       with_thousands(searched.checked), with_thousands(searched.inputs - searched.checked));
  }
  return result.has_checker_program
             ? "With no reference, wrong answers can go unseen: the checker accepted each output, but had no "
               "answer to hold it against. If it needs one, name a correct solution with --against."
             : "With no reference, wrong answers can go unseen: this looked for crashes and exceeded limits. "
               "Name a correct solution with --against.";
}

void add_search(std::vector<std::string>& account, const Terminal& terminal, const StressResult& result) {
  const search::FailureSearchResult& searched = *result.searched;
  account.push_back(search_story(terminal, result));
  if (result.covered && !result.counterexample) account.push_back(coverage_story(result));
  if (result.counterexample) return;
  if (searched.subtests > 0)
    account.push_back(
        fmt::format("Packed into them were {}.", count_of(searched.subtests, "small sub-test")));
  if (!searched.reference_limits.empty()) account.push_back(printable(searched.reference_limits) + ".");
  if (searched.checked == searched.inputs) return;
  account.push_back(unchecked_story(result));
}

}  // namespace

std::vector<std::string> account_of(const Terminal& terminal, const StressResult& result) {
  std::vector<std::string> account;
  if (result.searched) add_search(account, terminal, result);
  if (result.counterexample && result.counterexample->shrinking)
    account.push_back(shrinking_story(*result.counterexample));
  for (const std::string& note : result.notes) account.push_back(printable(note));
  if (!result.searched && !result.counterexample) {
    account.push_back(fmt::format("{}: {} passes this input, so there is nothing to shrink.",
                                  terminal.paint(Verdict::accepted), printable(result.solution)));
  }
  return account;
}

void print(Terminal& terminal, const StressResult& result, const NextSteps& next) {
  if (result.compile_error) {
    terminal.line(
        fmt::format("{} for {}", terminal.paint(Verdict::compile_error), printable(result.solution)));
    print_log(terminal, *result.compile_error);
    return;
  }
  if (result.counterexample) print_counterexample(terminal, result, next);
  for (const std::string& paragraph : account_of(terminal, result)) terminal.paragraph(paragraph);
}

}  // namespace judge::commands::stress
