#include "input/read/field_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"
#include "input/traits/graph.hpp"

namespace judge::input {

void expect_end_of_line(Scanner& scanner) {
  if (scanner.end_line()) return;
  throw Rejection(scanner.offset(), fmt::format("{}, expected {}", scanner.found(),
                                                scanner.at_end() ? "a line break" : "end of line"));
}

FieldReader::FieldReader(Reading& reading, const Field& field)
    : reading_(reading),
      field_(field),
      is_watched_(reading.observer != nullptr),
      spent_(field.totals.size()) {
  for (const Id variable : field.variables)
    is_watched_ |= reading.syntax.variables[variable].narrowed.has_value();
}

void FieldReader::read() {
  offset_ = reading_.scanner.next_offset();
  if (!bounds_are_unchanged()) domain_is_current_ = false;
  const bool own_list = field_.has_list_traits && field_.list != ListKind::repetitions;
  if (own_list) start_list();
  if (field_.extents.empty()) {
    for (std::size_t name = 0; name < field_.variables.size(); ++name) read_value(name);
  } else if (field_.extents.size() == 1) {
    read_array(0);
  } else {
    read_matrix();
  }
  if (own_list) finish_list();
  if (field_.traits.total_of) spend(0, evaluate(*field_.traits.total_of, reading_.values), offset_);
}

bool FieldReader::bounds_are_unchanged() {
  if (!field_.bounds_are_set_before_block) return false;
  const std::size_t visit = reading_.values.counts[*field_.block].size();
  return std::exchange(visit_, visit) == visit;
}

void FieldReader::start_list() { list_.start(reading_.values, reading_.scanner.next_offset()); }

void FieldReader::finish_list() const {
  const std::optional<ListFault> fault = list_.finish();
  if (!fault) return;
  const Span names{field_.names.front().begin, field_.names.back().end};
  throw Rejection(fault->offset, fmt::format("{} {}", reading_.syntax.source.quote(names), fault->message));
}

void FieldReader::read_matrix() {
  const Extent& extent = field_.extents[0];
  std::int64_t first = 1;
  lengths_[0] = reading_.counts_for(extent, first).low;
  const Id variable = field_.variables[0];
  reading_.values.columns[variable].open_list(reading_.syntax.variables[variable].depth, first);
  for (std::size_t row = 0; row < lengths_[0]; ++row) {
    // Lenient reading needs no line for a row without values, so nothing else would end this loop.
    if (row > reading_.scanner.size() + limits::idle_steps / 16)
      throw Rejection(offset_, "too many empty rows");
    subscripts_[0] = first + static_cast<std::int64_t>(row);
    if (extent.kind == Extent::Kind::indexed) reading_.values.indices[extent.index] = subscripts_[0];
    read_array(1);
    expect_end_of_line(reading_.scanner);
  }
}

void FieldReader::read_array(std::size_t bracket) {
  const Extent& extent = field_.extents[bracket];
  const Traits& traits = field_.traits;
  const Id variable = field_.variables[0];
  std::int64_t first = 1;
  const Interval counts = reading_.counts_for(extent, first);
  lengths_[bracket] = counts.low;
  if ((traits.has(Trait::symmetric) || traits.has(Trait::diagonal)) && lengths_[0] != lengths_[1]) {
    throw Rejection(offset_, fmt::format("a matrix of {} by {}, expected a square", to_string(lengths_[0]),
                                         to_string(lengths_[1])));
  }
  reading_.values.columns[variable].open_list(reading_.syntax.variables[variable].depth + bracket, first);
  if (traits.until == Until::eol && counts.low > 0) reading_.scanner.skip_blank_lines();

  const auto exact_length = static_cast<std::size_t>(counts.high.clamped());
  if (traits.until == Until::none && !field_.is_text) {
    reading_.values.columns[variable].expect_numbers(std::min(exact_length, reading_.scanner.size() / 2));
  }
  std::vector<std::size_t> parent_offsets;
  std::size_t length = 0;
  for (; traits.until == Until::none ? length < exact_length : !array_ends(length, counts); ++length) {
    subscripts_[bracket] = first + static_cast<std::int64_t>(length);
    if (extent.kind == Extent::Kind::indexed) reading_.values.indices[extent.index] = subscripts_[bracket];
    if (traits.has(Trait::tree)) parent_offsets.push_back(reading_.scanner.next_offset());
    if (field_.bounds_vary) domain_is_current_ = false;
    read_value(0);
  }
  if (traits.until != Until::none) reading_.observe(extent.range, std::nullopt, length);
  if (!parent_offsets.empty()) check_parents(parent_offsets, first);
}

bool FieldReader::array_ends(std::size_t length, const Interval& counts) {
  Scanner& scanner = reading_.scanner;
  const std::size_t offset = scanner.at_end_of_line() ? scanner.offset() : scanner.next_offset();
  const bool ends =
      field_.traits.until == Until::eol ? scanner.at_end_of_line() : scanner.accept(field_.traits.sentinel);
  if (ends ? counts.low <= length : length < counts.high) return ends;
  const std::string name = reading_.syntax.source.quote(field_.names[0]);
  const std::string allowed = reading_.shown(field_.extents[0].range.span, to_string(counts));
  if (ends)
    throw Rejection(offset,
                    fmt::format("{} ends after {}, expected {}", name, count_of(length, "value"), allowed));
  throw Rejection(
      offset, fmt::format("{} goes on after {}, expected {} and then '{}'", name, count_of(length, "value"),
                          allowed, reading_.syntax.source.quote(field_.traits.span(Trait::until))));
}

void FieldReader::check_parents(const std::vector<std::size_t>& offsets, std::int64_t first_index) {
  if (field_.extents[0].kind == Extent::Kind::indexed)
    reading_.values.indices[field_.extents[0].index] = first_index;
  const Integer root = evaluate(field_.options[0].numbers, reading_.values).low;
  const Interval vertices{root, root + offsets.size()};
  const std::vector<Integer>& all = reading_.values.columns[field_.variables[0]].numbers;
  DisjointSets components;
  components.grow(offsets.size() + 1);
  for (std::size_t at = 0; at < offsets.size(); ++at) {
    const Integer& parent = all[all.size() - offsets.size() + at];
    if (vertices.contains(parent) && components.join(at + 1, (parent - root).small())) continue;
    subscripts_[0] = first_index + static_cast<std::int64_t>(at);
    throw Rejection(
        offsets[at],
        fmt::format("{} = {} {}, expected a tree on {}", path_of(0), shown_word(to_string(parent)),
                    vertices.contains(parent) ? "closes a cycle" : "is no vertex", to_string(vertices)));
  }
}

void FieldReader::spend(std::size_t total, const Integer& amount, std::size_t offset) {
  const Total& account = reading_.syntax.totals[field_.totals[total]];
  Spent& spent = spent_[total];
  if (spent.amount <= account.limit) spent.exceeded_at = offset;
  spent.amount += amount;
  const bool may_fall = account.variable && reading_.syntax.variables[*account.variable].bounds.low < 0;
  if (spent.amount > account.limit && !may_fall) reject_total(total);
}

void FieldReader::finish_totals() const {
  for (std::size_t total = 0; total < spent_.size(); ++total) {
    const Integer& limit = reading_.syntax.totals[field_.totals[total]].limit;
    if (spent_[total].amount > limit) reject_total(total);
    if (spent_[total].amount == limit && reading_.observer)
      reading_.observer->reached_total(field_.totals[total]);
  }
}

void FieldReader::reject_total(std::size_t total) const {
  const Source& source = reading_.syntax.source;
  const Traits& traits = field_.traits;
  const int scale = reading_.syntax.totals[field_.totals[total]].scale;
  throw Rejection(spent_[total].exceeded_at,
                  fmt::format("the total {}of {} reaches {}, expected at most {}",
                              field_.is_text && !traits.total_of ? "length " : "",
                              source.quote(traits.total_of ? traits.total_of->span : field_.names[total]),
                              shown_word(decimal_string(spent_[total].amount, scale)),
                              source.quote(traits.argument(Trait::total).span)));
}

std::string FieldReader::path_of(std::size_t name) const {
  std::string path = reading_.syntax.source.quote(field_.names[name]);
  for (std::size_t bracket = 0; bracket < field_.extents.size(); ++bracket)
    path += fmt::format("[{}]", subscripts_[bracket]);
  return path;
}

}  // namespace judge::input
