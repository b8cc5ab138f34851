#include "input/read/reading.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "input/model/evaluate.hpp"

namespace judge::input {

std::string Reading::shown(Span written, const std::string& evaluated) const {
  const std::string text = syntax.source.quote(written);
  return text == evaluated ? text : fmt::format("{} ({})", text, clip(evaluated, 60));
}

Interval Reading::counts_for(const Extent& extent, std::int64_t& first_index) const {
  Repetitions repetitions = evaluate(extent, values);
  if (repetitions.count.empty() || repetitions.count.high < 0) {
    throw Rejection(scanner.next_offset(),
                    fmt::format("the count is {}, expected 0 or more",
                                shown(extent.range.span, to_string(repetitions.count))));
  }
  first_index = repetitions.first_index;
  return std::move(repetitions.count);
}

void Reading::finish_once(std::size_t offset) {
  if (const std::optional<char> missing = onces.back().missing())
    throw Rejection(offset, fmt::format("no '{}', expected it once", *missing));
  onces.pop_back();
}

void Reading::observe(const Range& range, std::optional<Id> variable, const Integer& value, int scale) const {
  if (!observer || range.single) return;
  const Interval ends = evaluate(range, values, scale);
  if (value == ends.low) observer->reached(range, variable, false);
  if (value == ends.high) observer->reached(range, variable, true);
}

}  // namespace judge::input
