#include "suite/subtest.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "base/text.hpp"
#include "input/search/subtests.hpp"
#include "suite/draft.hpp"

namespace judge::suite {
namespace {

constexpr std::uint64_t largest_text_to_split = 8 << 20;
constexpr Duration time_to_find_subtest = std::chrono::seconds(3);

std::size_t count_lines(std::string_view text) { return std::ranges::count(text, '\n'); }

/// The offset after `count` further lines.
std::size_t after_lines(std::string_view text, std::size_t offset, std::size_t count) {
  for (; count > 0 && offset < text.size(); --count)
    offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
  return offset;
}

/// Runs a solution on the first so many sub-tests of an input, each count once.
class PrefixRuns {
 public:
  struct Run {
    bool ended_well = true;
    std::string output;
    std::string errors;
    std::size_t words = 0;
  };

  PrefixRuns(const grade::Context& context, grade::Worker& worker, const grade::BuiltSolution& built,
             const grade::ReadyCase& ready, std::vector<input::SubTest> parts)
      : subtests(std::move(parts)),
        input(ready.input.text()),
        context_(context),
        worker_(worker),
        built_(built),
        ready_(ready) {}

  const Run& first(std::size_t count) {
    if (!runs_.contains(count)) {
      const std::size_t begin = begin_of(1);
      const std::string head = subtests[0].first_line > 1 ? std::to_string(count) + "\n" : "";
      runs_[count] =
          run(head + input.substr(begin, end_of(count) - begin) + input.substr(end_of(subtests.size())));
    }
    return runs_[count];
  }

  Run run(std::string text) {
    grade::ReadyCase part = ready_;
    part.input = Blob(std::move(text));
    const grade::Execution execution = execute(context_, worker_, built_, part, {.confirm = false});
    spent_ += execution.result.cpu_time;
    Run done{execution.ended_well(), execution.output.text(), execution.result.errors};
    done.words = split_words(done.output).size();
    return done;
  }

  /// The least count up to `most` for which `holds`, which then holds for all above it; or `most` + 1.
  /// Nothing if time ran out.
  std::optional<std::size_t> least(std::size_t most, std::size_t guess,
                                   const std::function<bool(const Run&)>& holds) {
    std::size_t low = 0;
    std::size_t high = most + 1;
    for (std::size_t step = 0; high - low > 1; ++step) {
      if (spent_ > time_to_find_subtest) return std::nullopt;
      const std::size_t count =
          std::clamp(step < 2 ? guess - std::min(guess, step) : (low + high) / 2, low + 1, high - 1);
      (holds(first(count)) ? high : low) = count;
    }
    return high;
  }

  std::size_t begin_of(std::size_t number) const {
    return after_lines(input, 0, subtests[number - 1].first_line - 1);
  }
  std::size_t end_of(std::size_t number) const {
    return after_lines(input, 0, subtests[number - 1].last_line);
  }

  const std::vector<input::SubTest> subtests;
  const std::string input;

 private:
  const grade::Context& context_;
  grade::Worker& worker_;
  const grade::BuiltSolution& built_;
  const grade::ReadyCase& ready_;
  std::map<std::size_t, Run> runs_ = {{0, Run()}};
  Duration spent_{};
};

using PrefixRun = PrefixRuns::Run;

/// The first sub-test whose output is wrong, too short or missing.
std::optional<std::size_t> first_wrong(PrefixRuns& runs, std::string_view answer,
                                       const compare::Difference& difference, bool by_words) {
  const std::size_t count = runs.subtests.size();
  const std::string_view output = runs.first(count).output;
  const auto words_before = [](std::string_view text, std::size_t end) {
    return split_words(text.substr(0, end)).size();
  };
  const std::size_t matching = words_before(output, difference.actual.offset);
  // Where a line is too short, the difference shows only in the next one, which may be another sub-test's.
  const std::size_t line = difference.expected.line;
  const bool same_layout = by_words && line > 1 &&
                           words_before(output, after_lines(output, 0, line - 1)) ==
                               words_before(answer, after_lines(answer, 0, line - 1));
  const std::size_t guess =
      (difference.actual.line - 1) * count / std::max<std::size_t>(1, count_lines(output)) + 1;
  const auto reaches = runs.least(count, guess, [&](const PrefixRun& run) {
    return run.words > matching || (same_layout && count_lines(run.output) >= line);
  });
  if (!reaches || *reaches == 1) return reaches;
  // Those before it may have printed nothing.
  const std::size_t words = runs.first(*reaches - 1).words;
  const auto last_to_print =
      words == 0
          ? 0
          : runs.least(*reaches - 1, *reaches - 1, [&](const PrefixRun& run) { return run.words >= words; });
  return last_to_print ? std::optional(std::min(*last_to_print + 1, count)) : std::nullopt;
}

/// The lines of the answer that match the output from `before` to `after`.
std::pair<std::size_t, std::size_t> part_of_answer(std::string_view answer, const PrefixRun& before,
                                                   const PrefixRun& after, std::size_t subtests,
                                                   const compare::Span& span) {
  const std::vector<std::string_view> words = split_words(answer);
  const std::size_t start =
      before.words < words.size() ? words[before.words].data() - answer.data() : answer.size();
  const std::size_t begin = start_of_line(answer, std::min(start, span.offset));
  const std::size_t lines = count_lines(after.output) - count_lines(before.output);
  const std::size_t usual = count_lines(answer) % subtests == 0 ? count_lines(answer) / subtests : 0;
  const bool is_regular = usual > 0 && count_lines(answer.substr(0, begin)) % usual == 0;
  const std::size_t end = after_lines(answer, begin, is_regular ? usual : std::max<std::size_t>(lines, 1));
  const bool has_extra = span.offset >= end && is_regular;
  return {begin, has_extra ? end : std::max(end, after_lines(answer, span.offset, 1))};
}

std::vector<input::SubTest> subtests_of(const grade::Context& context, std::string_view text) {
  if (const input::Description* description = context.inputs.description())
    return split_subtests(*description, text);
  // Drafting takes time, so only for an input that starts with a count.
  const std::string_view first_line = trim(text.substr(0, text.find('\n')));
  if (!has_only_digits(first_line) || count_lines(text) < 3) return {};
  const std::optional<input::Draft> draft = try_draft(context.problem);
  return draft ? split_subtests(input::Description::parse(draft->description), text)
               : std::vector<input::SubTest>();
}

}  // namespace

void name_failing_subtest(const grade::Context& context, grade::Worker& worker,
                          const grade::BuiltSolution& built, const grade::ReadyCase& ready,
                          grade::CaseResult& failure) {
  const bool crashed = failure.verdict == Verdict::runtime_error;
  const compare::Mode mode = context.problem.comparison.mode;
  const bool in_order = mode != compare::Mode::unordered_lines && mode != compare::Mode::unordered_tokens;
  if (!(crashed || (failure.difference && in_order)) || built.driver || context.problem.interactor ||
      ready.input.size() + ready.answer.value_or(Blob()).size() > largest_text_to_split)
    return;
  PrefixRuns runs(context, worker, built, ready, subtests_of(context, ready.input.view().bytes()));
  const std::size_t count = runs.subtests.size();
  const std::string answer = ready.answer ? ready.answer->text() : "";
  const auto share_a_line = [](const auto& one, const auto& next) {
    return one.last_line >= next.first_line;
  };
  if (count < 2 || std::ranges::adjacent_find(runs.subtests, share_a_line) != runs.subtests.end() ||
      (ready.answer && split_words(answer).size() < count))
    return;

  const bool by_words = !context.check_function;
  const std::optional<std::size_t> number =
      crashed ? runs.least(count, (count + 1) / 2, [](const PrefixRun& run) { return !run.ended_well; })
              : first_wrong(runs, answer, *failure.difference, by_words);
  if (!number || *number > count) return;
  const PrefixRun& before = runs.first(*number - 1);
  const PrefixRun& after = runs.first(*number);
  if (!crashed &&
      !(after.output.starts_with(before.output) && runs.first(count).output.starts_with(after.output)))
    return;

  const bool unclipped = context.session.options.unclipped;
  const PrefixRun alone = *number == 1 ? after : runs.run(runs.subtests[*number - 1].input);
  // Standard error may have been clipped, or hold a time that differs from run to run.
  const std::size_t shared = std::ranges::mismatch(after.errors, before.errors).in1 - after.errors.begin();
  const bool errors_add_up = count_lines(std::string_view(before.errors).substr(shared)) <= 1;
  const std::string errors =
      errors_add_up ? after.errors.substr(start_of_line(after.errors, shared)) : alone.errors;
  grade::FailureDetails details{
      .input =
          grade::excerpt_within(runs.input, runs.begin_of(*number), runs.end_of(*number), nullptr, unclipped),
      .errors = printable(unclipped ? errors : clip_tail(errors, grade::FailureDetails::most_error_bytes))};
  if (!crashed) {
    const std::string& output = runs.first(count).output;
    details.actual = grade::excerpt_within(output, start_of_line(output, before.output.size()),
                                           after.output.size(), &failure.difference->actual, unclipped);
  }
  if (!crashed && ready.answer) {
    // A check function marks all that it read of the answer.
    const compare::Span& span = failure.difference->expected;
    const auto [begin, end] = by_words ? part_of_answer(answer, before, after, count, span)
                                       : std::pair(start_of_line(answer, span.offset),
                                                   after_lines(answer, span.offset + span.length, 1));
    details.expected = grade::excerpt_within(answer, begin, end, by_words ? &span : nullptr, unclipped);
    const std::string_view expected = std::string_view(answer).substr(begin, end - begin);
    if (alone.ended_well && *number > 1 && split_words(alone.output) == split_words(expected) &&
        split_words(after.output.substr(before.output.size())) != split_words(expected))
      failure.hint = "alone, this sub-test passes: look for something that is not reset between sub-tests";
  }
  if (crashed && alone.ended_well)
    failure.hint =
        "alone, this sub-test does not crash: look for something that is not reset between sub-tests";
  failure.subtest =
      std::make_shared<const grade::FailedSubTest>(grade::FailedSubTest{*number, count, std::move(details)});
}

}  // namespace judge::suite
