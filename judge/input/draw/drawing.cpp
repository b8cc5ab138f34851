#include "input/draw/drawing.hpp"

#include <algorithm>

#include "input/model/limits.hpp"

namespace judge::input {

Drawing::Drawing(const Syntax& description, Size input_size, const Style& input_style, std::uint64_t seed)
    : syntax(description),
      size(input_size),
      style(input_style),
      random(seed),
      swarm(syntax, size, style, random),
      values(syntax),
      trimmer(syntax, values) {
  for (const Total& total : syntax.totals) usage.allowances.push_back(total.limit);
  usage.taken.resize(syntax.fields.size());
  trimmer.allowances = &usage.allowances;
  values.most_index_steps = 2 * limits::idle_steps;  // A condition is checked more than once.
}

bool Drawing::dead_end(Span span, const Guard* guard) {
  last_dead_end = {guard ? guard->span : span, guard};
  ++cells;
  values.count_work();
  return false;
}

void Drawing::grow(const Integer& count, std::int64_t bytes_each) {
  const Integer bytes = count * bytes_each;
  if (bytes > limits::input_bytes - usage.bytes) throw TooLarge();
  usage.bytes += bytes.small();
  cells += count.small();
  values.count_work(count.small());
}

std::uint64_t Drawing::steps() {
  constexpr int retries_at_same_size = 3;
  constexpr std::uint64_t most = std::uint64_t{1} << 60;
  if (retries <= retries_at_same_size) return std::min(size.steps, most);
  return random.one_in(2) ? std::min(size.steps, most) + retries : retries;
}

Integer Drawing::pick_shape(const Interval& feasible) {
  if (feasible.low == feasible.high) return feasible.low;
  const Interval lowest{feasible.low, std::min(feasible.high, feasible.low + steps())};
  most_steps = std::max(most_steps, lowest.high - lowest.low);
  const bool highest = (size.is_max() && retries == 0) || random.one_in(2);
  return highest ? lowest.high : random.within(lowest);
}

}  // namespace judge::input
