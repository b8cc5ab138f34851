#include "input/reached_bounds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <variant>

#include "input/read/reader.hpp"
#include "input/solve/estimate.hpp"

namespace judge::input {
namespace {

/// Every bound of a description, and which of them one input reaches.
class BoundTable : public BoundObserver {
 public:
  explicit BoundTable(const Syntax& syntax) : syntax_(syntax) {
    for (const Block& block : syntax.blocks) {
      if (block.extent.kind == Extent::Kind::ranged)
        add_range(block.extent.range, std::nullopt, "", "the number of repetitions");
    }
    for (const Field& field : syntax.fields) add_field(field);
    hit.resize(bounds.size());
  }

  void reached(const Range& range, std::optional<Id> variable, bool upper) override {
    const auto slot = slots_.find({&range, variable, upper});
    if (slot != slots_.end()) hit[slot->second] = true;
  }
  void reached_total(Id total) override {
    if (total_slots_.contains(total)) hit[total_slots_[total]] = true;
  }

  std::vector<Bound> bounds;
  std::vector<bool> hit;

 private:
  void add_field(const Field& field) {
    const Variable& first = syntax_.variables[field.variables[0]];
    if (field.traits.has(Trait::until))
      add_range(field.extents[0].range, std::nullopt, first.name, "the length of " + first.name);
    for (const Option& option : field.options) {
      if (field.has_value_traits) break;  // The end of a range need not be a prime, or in any list.
      if (!field.is_text) add_names(field, option.numbers, "");
      for (const Piece& piece : option.pieces)
        add_names(field, piece.length,
                  option.pieces.size() == 1 ? "the length of " : "the varying length in ");
    }
    for (const Id id : field.totals) {
      const Total& total = syntax_.totals[id];
      const std::string name = total.variable ? syntax_.variables[*total.variable].name
                                              : syntax_.source.quote(field.traits.total_of->span);
      if (!may_reach_total(id)) continue;
      total_slots_[id] = bounds.size();
      add(name, "the total of " + name, field.traits.argument(Trait::total), true);
    }
  }

  bool may_reach_total(Id total) const {
    const auto widest = std::find_if(syntax_.guards.rbegin(), syntax_.guards.rend(),
                                     [&](const Guard& guard) { return guard.total == total; });
    if (widest == syntax_.guards.rend() || !widest->blocks.empty() ||
        has_ranged_count(syntax_.fields[syntax_.totals[total].field]))
      return true;
    const Values nothing(syntax_);
    const Estimate most = Estimator(syntax_, nothing).of(widest->condition, syntax_.totals[total].scale);
    return !most || most->high >= syntax_.totals[total].limit;
  }

  bool has_ranged_count(const Field& field) const {
    const std::vector<Id> blocks = block_chain(syntax_, field.block);
    return field.traits.has(Trait::until) || std::any_of(blocks.begin(), blocks.end(), [&](Id id) {
             return syntax_.blocks[id].traits.has(Trait::until);
           });
  }

  /// Names that are sorted, or the ends of an edge, count together: only the first can be lowest.
  void add_names(const Field& field, const Range& range, const std::string& prefix) {
    const bool together =
        field.list == ListKind::names &&
        (field.traits.is_ordered() || (field.block && syntax_.blocks[*field.block].endpoints == field.id));
    if (!together) {
      for (const Id id : field.variables)
        add_range(range, id, syntax_.variables[id].name, prefix + syntax_.variables[id].name);
      return;
    }
    const Id first = field.variables[0];
    std::string subject = prefix + syntax_.variables[first].name;
    for (std::size_t name = 1; name < field.variables.size(); ++name)
      subject += " or " + syntax_.variables[field.variables[name]].name;
    for (const bool upper : {false, true}) {
      const auto within_reach = [&](Id id) { return may_reach(range, id, upper); };
      if (range.single || std::none_of(field.variables.begin(), field.variables.end(), within_reach))
        continue;
      for (const Id id : field.variables) slots_[{&range, id, upper}] = bounds.size();
      add(syntax_.variables[first].name, subject, upper ? range.high : range.low, upper);
    }
  }

  bool may_reach(const Range& range, Id id, bool upper) const {
    const Variable& variable = syntax_.variables[id];
    const Expr& end = upper ? range.high : range.low;
    if (end.op != Op::number) return true;
    const Integer value =
        rescale(end.number, end.type.scale, variable.type.scale, upper ? Round::down : Round::up);
    const bool is_part_of_length =
        variable.type.is_text && syntax_.fields[variable.fields[0]].options[0].pieces.size() > 1;
    return is_part_of_length || variable.bounds.contains(value);
  }

  void add_range(const Range& range, std::optional<Id> variable, const std::string& name,
                 const std::string& subject) {
    for (const bool upper : {false, true}) {
      if (range.single || (variable && !may_reach(range, *variable, upper))) continue;
      slots_[{&range, variable, upper}] = bounds.size();
      add(name, subject, upper ? range.high : range.low, upper);
    }
  }

  void add(const std::string& name, const std::string& subject, const Expr& end, bool upper) {
    bounds.push_back({name, fmt::format("{} = {}", subject, syntax_.source.quote(end.span)), upper,
                      syntax_.source.locate(end.span)});
  }

  const Syntax& syntax_;
  std::map<std::tuple<const Range*, std::optional<Id>, bool>, std::size_t> slots_;
  std::map<Id, std::size_t> total_slots_;
};

void include_hits(std::vector<bool>& all, const std::vector<bool>& more) {
  for (std::size_t at = 0; at < all.size(); ++at) all[at] = all[at] || more[at];
}

}  // namespace

ReachedBounds::ReachedBounds(Description description)
    : description_(std::move(description)), reached_(BoundTable(description_.syntax()).hit) {}

void ReachedBounds::add(std::string_view input) {
  BoundTable table(description_.syntax());
  if (std::holds_alternative<Values>(read(description_.syntax(), input, Layout::lenient, &table)))
    include_hits(reached_, table.hit);
}

void ReachedBounds::merge(const ReachedBounds& other) { include_hits(reached_, other.reached_); }

std::vector<Bound> ReachedBounds::unreached() const {
  const BoundTable table(description_.syntax());
  std::vector<Bound> missed;
  for (std::size_t at = 0; at < reached_.size(); ++at) {
    if (!reached_[at]) missed.push_back(table.bounds[at]);
  }
  std::stable_sort(missed.begin(), missed.end(), [](const Bound& a, const Bound& b) {
    return std::pair(a.where.line, a.where.column) < std::pair(b.where.line, b.where.column);
  });
  return missed;
}

}  // namespace judge::input
