#include "input/draw/lines.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "input/draw/field_drawer.hpp"
#include "input/draw/graphs.hpp"
#include "input/draw/numbers.hpp"
#include "input/draw/require.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"
#include "input/model/print.hpp"
#include "input/read/scanner.hpp"
#include "input/traits/once.hpp"

namespace judge::input {
namespace {

class LineDrawer {
 public:
  explicit LineDrawer(Drawing& drawing)
      : drawing_(drawing), syntax_(drawing.syntax), values_(drawing.values), blocks_(syntax_.blocks.size()) {
    fields_.reserve(syntax_.fields.size());
    for (const Field& field : syntax_.fields) {
      fields_.emplace_back(drawing, field);
      if (field.block) blocks_[*field.block].fields.push_back(field.id);
    }
    for (const Guard& guard : syntax_.guards) {
      if (guard.across) blocks_[*guard.across].reserves.push_back({&guard});
    }
  }

  bool draw_lines(const std::vector<Line>& lines, std::optional<Id> block) {
    try {
      return std::all_of(lines.begin(), lines.end(),
                         [&](const Line& line) { return draw_line(line, block); });
    } catch (const Undefined& undefined) {
      constexpr std::size_t effort_of_throwing = 100;
      drawing_.cells += effort_of_throwing;
      return drawing_.dead_end(undefined.span);
    }
  }

 private:
  /// The least of a total that each repetition of a block needs.
  struct Reserve {
    const Guard* guard = nullptr;
    Integer each;
  };

  /// What is kept for each block, so that entering one costs little.
  struct BlockState {
    std::vector<Id> fields;
    std::vector<Reserve> reserves;
    Values::Mark mark;
    Drawing::Usage usage;
    std::optional<Printer> printer;
    KeySet seen;
    std::size_t repeats = 0;  ///< Repetitions drawn again since they were not distinct.
  };

  bool draw_line(const Line& line, std::optional<Id> block) {
    switch (line.kind) {
      case Line::Kind::row:
        return draw_row(syntax_.rows[line.id]);
      case Line::Kind::choice:
        return draw_choice(syntax_.choices[line.id], block);
      case Line::Kind::block:
        return draw_block(syntax_.blocks[line.id]);
      case Line::Kind::assignment:
        perform(syntax_.assignments[line.id], syntax_, values_);
        return true;
      default:
        return satisfy(drawing_, syntax_.requirements[line.id], block);
    }
  }

  bool draw_row(const Row& row) {
    for (const Item& item : row.items) {
      if (!item.field) drawing_.grow(1, static_cast<std::int64_t>(item.literal.size()) + 1);
      if (item.field && !fields_[*item.field].draw()) return false;
    }
    return true;
  }

  bool draw_choice(const Choice& choice, std::optional<Id> block) {
    const Modes& modes = drawing_.retries > 0 ? drawing_.uniform_modes : drawing_.swarm.choices[choice.id];
    const std::size_t taken =
        pick_mixed(drawing_.random, modes, choice.alternatives.size(), drawing_.progress);
    if (choice.is_guarded) return draw_first_open(choice, taken, block);
    values_.choices[choice.id].push_back(taken);
    return draw_row(choice.alternatives[taken]);
  }

  /// Tries each alternative once. Drawing again at random would miss the only open one on some line of many.
  bool draw_first_open(const Choice& choice, std::size_t first, std::optional<Id> block) {
    values_.save(before_choice_);
    usage_before_choice_ = drawing_.usage;
    for (std::size_t step = 0; step < choice.alternatives.size(); ++step) {
      const std::size_t taken = (first + step) % choice.alternatives.size();
      const Row& row = choice.alternatives[taken];
      values_.choices[choice.id].push_back(taken);
      try {
        if (may_be_open(row) && draw_row(row) && draw_lines(row.steps, block)) return true;
      } catch (const Undefined& undefined) {
        drawing_.dead_end(undefined.span);
      }
      values_.rollback(before_choice_);
      drawing_.usage = usage_before_choice_;
    }
    return false;
  }

  /// By the requirements that do not depend on the alternative's own values.
  bool may_be_open(const Row& row) {
    return std::all_of(row.steps.begin(), row.steps.end(), [&](const Line& step) {
      if (step.kind != Line::Kind::requirement) return true;
      const Requirement& requirement = syntax_.requirements[step.id];
      return requirement.each || requirement.condition.known_from > row.items[0].span.begin ||
             holds(requirement, values_) || drawing_.dead_end(requirement.span);
    });
  }

  void estimate_reserves(const Block& block) {
    Estimator& estimator = drawing_.trimmer.estimator;
    estimator.position = block.span.begin;
    estimator.variable.reset();
    for (Reserve& reserve : blocks_[block.id].reserves) {
      const Estimate each =
          estimator.of(reserve.guard->condition.operands[1], syntax_.totals[*reserve.guard->total].scale);
      reserve.each = each ? std::max(each->low, Integer()) : Integer();
    }
  }

  /// Holds back what that many more repetitions need; a negative count gives it back.
  void reserve_for(const Block& block, const Integer& repetitions) {
    for (const Reserve& reserve : blocks_[block.id].reserves)
      drawing_.usage.allowances[*reserve.guard->total] -= reserve.each * repetitions;
  }

  Interval feasible_counts(const Block& block, Interval counts) {
    counts.low = std::max(counts.low, Integer());
    if (block.endpoints) counts = intersection(counts, edge_counts(drawing_, block));
    if (block.extent.kind != Extent::Kind::ranged) return counts;
    for (const Reserve& reserve : blocks_[block.id].reserves) {
      if (reserve.each > 0)
        counts.high = std::min(counts.high, drawing_.usage.allowances[*reserve.guard->total] / reserve.each);
    }
    return counts;
  }

  bool prepare(const Block& block, std::size_t count) {
    BlockState& state = blocks_[block.id];
    for (const Id field : state.fields) {
      if (!fields_[field].prepare(count)) return false;
    }
    if (block.endpoints) {
      const Field& field = syntax_.fields[*block.endpoints];
      drawing_.grow(2 * count, printed_width(field, evaluate(field.options[0].numbers, values_).high));
      fields_[field.id].prepare_edges(draw_edges(drawing_, block, count));
    }
    if (block.pairs && !fields_[*block.pairs].prepare_pairs(block, count)) return false;
    if (block.traits.has(Trait::distinct) || block.traits.until == Until::sentinel)
      state.printer.emplace(syntax_, values_);
    state.seen.clear();
    state.repeats = 0;
    reserve_for(block, count);
    return true;
  }

  bool draw_block(const Block& block) {
    const Repetitions repetitions = evaluate(block.extent, values_);
    estimate_reserves(block);
    const Interval counts = feasible_counts(block, repetitions.count);
    if (counts.empty()) return drawing_.dead_end(block.extent.range.span);
    const Integer count = drawing_.pick_shape(counts);
    if (count > limits::input_bytes / 2) throw TooLarge();
    values_.enter(block, repetitions.first_index);

    const std::size_t withheld = drawing_.withheld.size();
    const Progress outer = drawing_.progress;
    drawing_.withheld += block.traits.once;
    const std::size_t done = prepare(block, count.small())
                                 ? draw_repetitions(block, count.small(), repetitions.first_index)
                                 : dead;
    drawing_.progress = outer;
    drawing_.withheld.resize(withheld);
    // A block that ends with `until` may stop where it finds no further repetition.
    if (done == dead || done < counts.low) return false;
    reserve_for(block, done - count);
    values_.counts[block.id].push_back(done);
    return !block.traits.has(Trait::once) || place_once(drawing_, block);
  }

  /// Returns how many were drawn.
  std::size_t draw_repetitions(const Block& block, std::size_t count, std::int64_t first_index) {
    constexpr std::int64_t bytes_to_project_from = 4 << 20;
    const BlockState& state = blocks_[block.id];
    const std::int64_t bytes_before = drawing_.usage.bytes;
    if (block.endpoints && block.lines.size() == 1 && syntax_.rows[block.lines[0].id].items.size() == 1 &&
        syntax_.fields[*block.endpoints].extents.empty() && !state.printer) {
      fields_[*block.endpoints].take_all_edges();
      return count;
    }
    for (std::size_t done = 0; done < count; ++done) {
      if (block.extent.kind == Extent::Kind::indexed)
        values_.indices[block.extent.index] = Integer(first_index) + done;
      reserve_for(block, -1);
      if (!draw_repetition(block, {done, count})) {
        reserve_for(block, 1);
        return done;
      }
      const std::int64_t bytes = drawing_.usage.bytes - bytes_before;
      if (bytes > bytes_to_project_from && syntax_.totals.empty() &&
          Integer(bytes) * count / (done + 1) > limits::input_bytes)
        throw TooLarge();
    }
    return count;
  }

  bool draw_repetition(const Block& block, Progress progress) {
    constexpr int most_tries = 20;
    BlockState& state = blocks_[block.id];
    values_.save(state.mark);
    state.usage = drawing_.usage;
    const int outer_retries = drawing_.retries;
    const std::size_t withheld = drawing_.withheld.size();
    bool drawn = false;
    for (int tries = 0; !drawn && tries < most_tries && !is_exhausted();) {
      const std::size_t effort = drawing_.effort();
      const std::size_t repeats = state.repeats;
      values_.count_work();
      drawing_.progress = progress;
      drawn = draw_lines(block.lines, block.id) && is_acceptable(block);
      if (drawn) break;
      values_.rollback(state.mark);
      drawing_.usage = state.usage;
      drawing_.withheld.resize(withheld);
      wasted_ += drawing_.effort() - effort;
      drawing_.retries = std::min(drawing_.retries + 1, most_tries);
      // Collecting all n possible repetitions takes n ln n draws, most of them for the last few.
      if (state.repeats == repeats || state.repeats > 100 + 20 * progress.done) ++tries;
    }
    drawing_.retries = outer_retries;
    // A repetition that prints nothing still takes time.
    if (drawn && drawing_.usage.bytes == state.usage.bytes) drawing_.grow(1, 32);
    return drawn;
  }

  bool is_acceptable(const Block& block) {
    BlockState& state = blocks_[block.id];
    if (!state.printer) return true;
    const std::string_view text = state.printer->print_since(state.mark, block.lines);
    if (block.traits.until == Until::sentinel &&
        Scanner(text, Layout::lenient).accept(block.traits.sentinel)) {
      return drawing_.dead_end(block.traits.span(Trait::until));
    }
    const std::vector<Expr>& keys = block.traits.distinct_keys;
    if (!block.traits.has(Trait::distinct) ||
        (keys.empty() ? state.seen.insert(text) : state.seen.insert(key_of(keys, values_))))
      return true;
    ++state.repeats;
    return drawing_.dead_end(block.traits.span(Trait::distinct));
  }

  bool is_exhausted() const {
    return wasted_ > 300'000 + 100 * static_cast<std::size_t>(drawing_.usage.bytes);
  }

  static constexpr std::size_t dead = -1;

  Drawing& drawing_;
  const Syntax& syntax_;
  Values& values_;
  std::vector<FieldDrawer> fields_;
  std::vector<BlockState> blocks_;
  std::size_t wasted_ = 0;
  Values::Mark before_choice_;
  Drawing::Usage usage_before_choice_;
};

}  // namespace

bool draw_input(Drawing& drawing) {
  return LineDrawer(drawing).draw_lines(drawing.syntax.lines, std::nullopt);
}

}  // namespace judge::input
