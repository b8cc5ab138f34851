// input_from: the way back from values by name to an input.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "base/text.hpp"
#include "input/binding.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"
#include "input/model/print.hpp"
#include "input/read/number_text.hpp"

namespace judge::input {
namespace {

class Composer {
 public:
  Composer(const Syntax& syntax, const Data& data, const Location& where)
      : syntax_(syntax), where_(where), values_(syntax) {
    std::set<std::string_view> names;
    for (const Variable& variable : syntax.variables) {
      const auto entry = data.find(variable.name);
      current_.push_back(entry != data.end() && names.insert(variable.name).second ? &entry->second
                                                                                   : nullptr);
    }
  }

  std::string run() {
    try {
      add_lines(syntax_.lines);
    } catch (const Undefined& undefined) {
      fail(fmt::format("{} is undefined: {}", syntax_.source.quote(undefined.span), undefined.what()));
    }
    return print(syntax_, values_);
  }

 private:
  [[noreturn]] void fail(const std::string& message) const { throw Error(where_, message); }

  const std::vector<Datum>& items_of(const Datum& datum, Id variable) const {
    if (datum.kind != Datum::Kind::list)
      fail(fmt::format("{} holds a single value where a list is expected", syntax_.variables[variable].name));
    return datum.items;
  }

  void add_lines(const std::vector<Line>& lines) {
    for (const Line& line : lines) {
      if (line.kind == Line::Kind::choice)
        fail("values by name do not tell which alternative ('|') each line takes");
      if (line.kind == Line::Kind::block) add_block(syntax_.blocks[line.id]);
      if (line.kind == Line::Kind::assignment) perform(syntax_.assignments[line.id], syntax_, values_);
      if (line.kind != Line::Kind::row) continue;
      for (const Item& item : syntax_.rows[line.id].items) {
        if (item.field) add_field(syntax_.fields[*item.field]);
      }
    }
  }

  std::size_t repetitions_of(const Block& block, const Repetitions& described) const {
    std::optional<Id> first;
    for (const Id id : block.variables) {
      if (!current_[id]) continue;
      if (!first) first = id;
      if (items_of(*current_[id], id).size() != current_[*first]->items.size()) {
        fail(fmt::format("{} and {} differ in length, expected one value of each for every repetition",
                         syntax_.variables[*first].name, syntax_.variables[id].name));
      }
    }
    return first ? current_[*first]->items.size()
                 : std::clamp<std::int64_t>(described.count.low.clamped(), 0, limits::idle_steps);
  }

  void add_block(const Block& block) {
    const Repetitions described = evaluate(block.extent, values_);
    const std::size_t count = repetitions_of(block, described);
    const std::vector<const Datum*> lists = current_;
    values_.enter(block, described.first_index);
    for (std::size_t done = 0; done < count; ++done) {
      if (block.extent.kind == Extent::Kind::indexed)
        values_.indices[block.extent.index] = Integer(described.first_index) + done;
      for (const Id id : block.variables) current_[id] = lists[id] ? &lists[id]->items[done] : nullptr;
      add_lines(block.lines);
    }
    current_ = lists;
    values_.counts[block.id].push_back(count);
  }

  void add_field(const Field& field) {
    for (const Id id : field.variables) {
      if (current_[id]) {
        add_datum(field, id, *current_[id], 0);
      } else if (field.is_text || !field.extents.empty()) {
        fail(fmt::format("no value is given for {}", syntax_.variables[id].name));
      } else {
        values_.columns[id].numbers.push_back(work_out(field, id));
      }
    }
  }

  void add_datum(const Field& field, Id id, const Datum& datum, std::size_t bracket) {
    Column& column = values_.columns[id];
    const Variable& variable = syntax_.variables[id];
    if (bracket < field.extents.size()) {
      const Extent& extent = field.extents[bracket];
      const std::int64_t first =
          extent.kind == Extent::Kind::indexed ? evaluate(extent, values_).first_index : 1;
      column.open_list(variable.depth + bracket, first);
      Integer index = first;
      for (const Datum& item : items_of(datum, id)) {
        if (extent.kind == Extent::Kind::indexed)
          values_.indices[extent.index] = std::exchange(index, index + 1);
        add_datum(field, id, item, bracket + 1);
      }
    } else if (datum.kind == Datum::Kind::list) {
      fail(fmt::format("{} holds a list where a single value is expected", variable.name));
    } else if (field.is_text) {
      column.texts.push_back(datum.text);
    } else {
      const Spelling spelling = datum.text.empty()
                                    ? Spelling::not_a_number
                                    : parse_number(datum.text, field, false, column.numbers.emplace_back());
      if (spelling != Spelling::good)
        fail(fmt::format("{} = {}, expected {}", variable.name, printable(clip(datum.text, 30)),
                         expected_instead(spelling, field)));
    }
  }

  /// A number that is left out follows from the length of some list or text that it sizes, or from its range.
  Integer work_out(const Field& field, Id id) {
    for (Id other = id + 1; other < syntax_.variables.size(); ++other) {
      if (const std::optional<Integer> value = follows_from(id, other)) return *value;
    }
    const Interval range = evaluate(field.options[0].numbers, values_, field.scale);
    if (range.low != range.high && !syntax_.variables[id].is_shape)
      fail(fmt::format("no value is given for {}", syntax_.variables[id].name));
    return range.low;
  }

  std::optional<Integer> follows_from(Id missing, Id given) {
    const Field& field = syntax_.fields[syntax_.variables[given].fields[0]];
    std::vector<const Extent*> extents;
    for (const Id block : block_chain(syntax_, field.block)) {
      if (syntax_.blocks[block].span.begin > syntax_.variables[missing].span.begin)
        extents.push_back(&syntax_.blocks[block].extent);
    }
    for (const Extent& extent : field.extents) extents.push_back(&extent);
    const Datum* datum = current_[given];
    for (const Extent* extent : extents) {
      if (!datum || datum->kind != Datum::Kind::list) return std::nullopt;
      if (extent->kind != Extent::Kind::ranged) {
        if (auto value = solve(count_expression(*extent, Round::down), missing, datum->items.size()))
          return value;
      }
      datum = datum->items.empty() ? nullptr : &datum->items[0];
    }
    const std::vector<Piece>& pieces = field.options[0].pieces;
    if (!datum || pieces.size() != 1 || !pieces[0].length.single) return std::nullopt;
    return solve(pieces[0].length.low, missing, datum->text.size());
  }

  /// The least value of `missing` for which the count, which grows with it, is `length`.
  std::optional<Integer> solve(const Expr& count, Id missing, std::size_t length) {
    const Variable& variable = syntax_.variables[missing];
    if (count.known_from != variable.span.end) return std::nullopt;
    std::vector<Integer>& numbers = values_.columns[missing].numbers;
    const auto count_for = [&](const Integer& value) {
      numbers.push_back(value);
      Integer result = evaluate(count, values_);
      numbers.pop_back();
      return result;
    };
    Integer enough;
    while (count_for(enough) < length && enough < limits::input_bytes) enough = enough * 2 + 1;
    for (Integer too_few = -1; enough - too_few > 1;) {
      const Integer middle = (too_few + enough) / 2;
      (count_for(middle) < length ? too_few : enough) = middle;
    }
    return count_for(enough) == length ? std::optional(enough) : std::nullopt;
  }

  const Syntax& syntax_;
  const Location& where_;
  Values values_;
  std::vector<const Datum*> current_;  ///< By variable: its part for the repetitions being added.
};

}  // namespace

std::string input_from(const Description& description, const Data& data, const Location& where) {
  return Composer(description.syntax(), data, where).run();
}

}  // namespace judge::input
