#include "input/draw/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <variant>

#include "input/draw/lines.hpp"
#include "input/draw/targets.hpp"
#include "input/interrupt.hpp"
#include "input/model/limits.hpp"
#include "input/model/print.hpp"
#include "input/read/reader.hpp"
#include "input/solve/counts.hpp"

namespace judge::input {
namespace {

constexpr int attempts_at_size = 20;
constexpr int most_attempts = 200;
constexpr int attempts_with_targets = 4;
constexpr std::size_t effort_at_size = 3'000'000;
constexpr std::size_t most_effort = 8'000'000;

class Attempts {
 public:
  Attempts(const Syntax& syntax, std::uint64_t seed, Size size, const Style& style, bool reads_back)
      : syntax_(syntax), style_(style), seeds_(seed), size_(size), reads_back_(reads_back) {}

  GeneratedInput run() {
    const Size wanted = size_;
    for (int at_size = 0; at_size < attempts_at_size && (at_size < 2 || effort_ < effort_at_size);
         ++at_size) {
      if (auto made = attempt(size_, at_size < attempts_with_targets)) return std::move(*made);
    }
    // Whatever the effort so far, a few small attempts cost little.
    for (int elsewhere = 0; attempts_ < most_attempts && (elsewhere < 4 || effort_ < most_effort);
         ++elsewhere) {
      Size size = other_size(elsewhere);
      if (auto made = attempt(size, false)) return std::move(*made);
    }
    // This comes last, since it would change what a seed gives.
    if (const std::optional<Syntax> easier = with_counts_as_sums(syntax_)) {
      Attempts again(*easier, seeds_.next(), wanted, style_, reads_back_);
      again.earlier_attempts_ = attempts_;
      return again.run();
    }
    give_up();
  }

 private:
  /// Smaller and larger in turn, starting afresh every so often.
  Size other_size(int round) const {
    const int distance = round / 2 % 8 + 1;
    const std::uint64_t steps = std::min(size_.steps, most_steps_);
    if (round % 2 == 0 || steps > 1000)
      return {std::max<std::uint64_t>(steps >> (round % 2 == 0 ? 2 * distance : 12), distance % 4)};
    return {std::min<std::uint64_t>((steps + 1) << distance, 2000)};
  }

  /// Halves `size` for as long as the input would be too large.
  std::optional<GeneratedInput> attempt(Size& size, bool with_targets) {
    if (++attempts_ > attempts_with_targets) stop_if_asked();
    while (true) {
      std::optional<Drawing> drawing(std::in_place, syntax_, size, style_, seeds_.next());
      try {
        return draw(drawing, with_targets);
      } catch (const TooLarge&) {
        if (size.steps == 0 || most_steps_in(drawing) == 0) {
          throw syntax_.source.error({}, "even the smallest input would be over 256 MiB",
                                     "lower a count, or its override");
        }
        size.steps = std::min(size.steps, most_steps_in(drawing)) / 2;
      }
    }
  }

  std::uint64_t most_steps_in(const std::optional<Drawing>& drawing) const {
    return drawing ? drawing->most_steps.clamped() : most_steps_;
  }

  std::optional<GeneratedInput> draw(std::optional<Drawing>& drawing, bool with_targets) {
    constexpr std::size_t effort_of_starting = 20;
    if (with_targets && drawing->size.is_max()) {
      drawing->targets = choose_targets(syntax_, drawing->random);
      drawing->trimmer.estimator.limits = &drawing->targets;
    }
    const bool drawn = draw_input(*drawing);
    effort_ += drawing->effort() + effort_of_starting * syntax_.fields.size();
    most_steps_ = std::max(most_steps_, most_steps_in(drawing));
    if (!drawn) {
      Failure& failure = failures_[drawing->last_dead_end.span.begin];
      failure = {drawing->last_dead_end, failure.count + 1};
      return std::nullopt;
    }
    std::string text = print(syntax_, drawing->values, drawing->usage.bytes);
    drawing.reset();
    if (text.size() > limits::input_bytes) throw TooLarge();
    if (!reads_back_) return GeneratedInput{std::move(text), Values(syntax_)};
    auto result = read(syntax_, text, Layout::strict);
    if (Values* values = std::get_if<Values>(&result))
      return GeneratedInput{std::move(text), std::move(*values)};
    rejection_ = std::get<Violation>(result).message;
    effort_ += text.size() / 4;
    return std::nullopt;
  }

  [[noreturn]] void give_up() const {
    const std::string failed =
        fmt::format("found no valid input in {} attempts", earlier_attempts_ + attempts_);
    const std::string hint = "if some input does meet the description, it needs a generator program";
    const auto fewer = [](const auto& a, const auto& b) { return a.second.count < b.second.count; };
    const auto most = std::max_element(failures_.begin(), failures_.end(), fewer);
    if (most == failures_.end())
      throw Error(syntax_.source.locate({}), fmt::format("{}; the last had: {}", failed, rejection_), hint);
    const DeadEnd& dead_end = most->second.dead_end;
    const std::string need = dead_end.guard
                                 ? dead_end.guard->need
                                 : fmt::format("'{}' could not be met", syntax_.source.quote(dead_end.span));
    throw syntax_.source.error(dead_end.span, fmt::format("{}: {}", failed, need), hint);
  }

  struct Failure {
    DeadEnd dead_end;
    int count = 0;
  };

  const Syntax& syntax_;
  const Style& style_;
  Random seeds_;
  Size size_;
  bool reads_back_;
  int attempts_ = 0;
  int earlier_attempts_ = 0;
  std::size_t effort_ = 0;
  std::uint64_t most_steps_ = 0;
  std::map<std::size_t, Failure> failures_;  ///< By place in the description.
  std::string rejection_;
};

}  // namespace

GeneratedInput generate_input(const Syntax& syntax, std::uint64_t seed, Size size, const Style& style) {
  return Attempts(syntax, seed, size, style, true).run();
}

std::string generate_unchecked(const Syntax& syntax, std::uint64_t seed, Size size, const Style& style) {
  return Attempts(syntax, seed, size, style, false).run().text;
}

}  // namespace judge::input
