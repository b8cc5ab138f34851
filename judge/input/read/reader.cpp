#include "input/read/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"
#include "input/model/print.hpp"
#include "input/read/field_reader.hpp"
#include "input/traits/graph.hpp"

namespace judge::input {
namespace {

class LineReader {
 public:
  explicit LineReader(Reading& reading)
      : reading_(reading), syntax_(reading.syntax), scanner_(reading.scanner), values_(reading.values) {
    fields_.reserve(syntax_.fields.size());
    values_.most_index_steps = limits::idle_steps + 8 * static_cast<std::int64_t>(scanner_.size());
    for (const Field& field : syntax_.fields) fields_.emplace_back(reading, field);
  }

  void run() {
    try {
      read_lines(syntax_.lines);
    } catch (const Undefined& undefined) {
      throw Rejection(line_offset_, fmt::format("{} is undefined: {}", syntax_.source.quote(undefined.span),
                                                undefined.what()));
    }
    if (!scanner_.at_end()) {
      scanner_.skip_blank_lines();
      throw Rejection(
          scanner_.offset(),
          (scanner_.at_end_of_line() ? "found a blank line" : scanner_.found()) + ", expected end of input");
    }
    for (const FieldReader& field : fields_) field.finish_totals();
  }

 private:
  void read_lines(const std::vector<Line>& lines) {
    for (const Line& line : lines) {
      if (line.kind == Line::Kind::row) read_row(syntax_.rows[line.id]);
      if (line.kind == Line::Kind::choice) read_choice(syntax_.choices[line.id]);
      if (line.kind == Line::Kind::block) read_block(syntax_.blocks[line.id]);
      if (line.kind == Line::Kind::requirement) check(syntax_.requirements[line.id]);
      if (line.kind == Line::Kind::assignment) perform(syntax_.assignments[line.id], syntax_, values_);
    }
  }

  [[noreturn]] void reject_next_word(const std::string& expected) {
    const std::string_view word = scanner_.word();
    throw Rejection(scanner_.offset_of(word),
                    fmt::format("{}, expected {}",
                                word.empty() ? scanner_.found() : "found " + shown_word(word), expected));
  }

  void read_row(const Row& row) {
    line_offset_ = scanner_.next_offset();
    for (const Item& item : row.items) {
      if (item.field) {
        fields_[*item.field].read();
        if (syntax_.fields[*item.field].extents.size() == 2) return;
      } else if (!scanner_.accept(item.literal) && (scanner_.is_strict() || !item.literal.empty())) {
        reject_next_word(item.literal.empty() ? "a blank line" : shown_word(item.literal));
      }
    }
    expect_end_of_line(scanner_);
  }

  void read_choice(const Choice& choice) {
    const std::string_view word = scanner_.peek_word();
    const auto first_word = [](const Row& row) {
      const std::string_view literal = row.items[0].literal;
      return literal.substr(0, literal.find(' '));
    };
    for (std::uint32_t taken = 0; taken < choice.alternatives.size(); ++taken) {
      if (first_word(choice.alternatives[taken]) != word) continue;
      values_.choices[choice.id].push_back(taken);
      read_row(choice.alternatives[taken]);
      return read_lines(choice.alternatives[taken].steps);
    }
    std::vector<std::string> words;
    words.reserve(choice.alternatives.size());
    for (const Row& row : choice.alternatives) words.emplace_back(first_word(row));
    reject_next_word(clip(join(words, " or "), 100));
  }

  void check(const Requirement& requirement) {
    idle(requirement.each ? evaluate(requirement.each->range, values_).count() : Integer(1));
    if (holds(requirement, values_)) return;
    std::vector<std::string> facts;
    note_values(requirement.condition, facts);
    throw Rejection(line_offset_,
                    fmt::format("{}expected {}", facts.empty() ? "" : clip(join(facts, ", "), 100) + ", ",
                                syntax_.source.quote(requirement.condition.span)));
  }

  void note_values(const Expr& expr, std::vector<std::string>& facts) const {
    if (expr.op == Op::each) return;
    note_value(expr, facts);
    for (const Expr& operand : expr.operands) note_values(operand, facts);
  }

  /// Adds "a[i] = 5" if the part stands for something in the input.
  void note_value(const Expr& part, std::vector<std::string>& facts) const {
    const bool summarises = !part.operands.empty() &&
                            (part.operands[0].type.rank > 0 || part.operands[0].type.is_text) &&
                            part.op != Op::compare;
    if (part.type.rank > 0 ||
        !(part.op == Op::variable || part.op == Op::index || part.op == Op::state || summarises))
      return;
    try {
      std::string fact = fmt::format(
          "{} = {}", syntax_.source.quote(part.span),
          part.type.is_text ? '"' + shown_word(evaluate_text(part, values_)) + '"'
                            : shown_word(decimal_string(evaluate(part, values_), part.type.scale)));
      if (std::find(facts.begin(), facts.end(), fact) == facts.end()) facts.push_back(std::move(fact));
    } catch (const Undefined&) {
      return;  // It was never needed: && and || stop early.
    }
  }

  void idle(const Integer& steps) {
    idle_steps_ += steps;
    if (idle_steps_ > limits::idle_steps + 8 * scanner_.size()) {
      throw Rejection(line_offset_, "over 20,000,000 steps that read nothing, expected fewer");
    }
  }

  bool block_ends(const Block& block, std::size_t done, const Interval& counts) {
    const std::size_t offset = scanner_.next_offset();
    const bool ends =
        block.traits.until == Until::eof ? scanner_.at_end() : scanner_.accept(block.traits.sentinel);
    if (ends && block.traits.until == Until::sentinel) expect_end_of_line(scanner_);
    if (!ends && scanner_.at_end())
      throw Rejection(offset, "end of input, expected the line " + shown_word(block.traits.sentinel));
    if (ends ? counts.low <= done : done < counts.high) return ends;
    throw Rejection(offset,
                    fmt::format("{} after {}, expected {}", ends ? "the block ends" : "the block goes on",
                                count_of(done, "repetition"),
                                reading_.shown(block.extent.range.span, to_string(counts))));
  }

  /// The traits of a block that relate its repetitions.
  struct BlockChecks {
    std::optional<GraphCheck> graph;
    std::optional<Printer> printer;  ///< For `distinct`.
    KeySet seen;
    Values::Mark mark;
  };

  void read_block(const Block& block) {
    std::int64_t first = 1;
    const Interval counts = reading_.counts_for(block.extent, first);
    const std::size_t offset = scanner_.next_offset();
    const auto most = static_cast<std::size_t>(counts.high.clamped());
    values_.enter(block, first);
    for (const Id field : block.list_fields) fields_[field].start_list();
    if (block.traits.has(Trait::once)) reading_.onces.push_back({block.traits.once});
    BlockChecks checks;
    if (block.traits.has(Trait::distinct) && block.traits.distinct_keys.empty())
      checks.printer.emplace(syntax_, values_);
    if (block.endpoints) {
      const Field& ends = syntax_.fields[*block.endpoints];
      const std::size_t most_edges = std::min(most, (scanner_.size() - offset) / 4);
      checks.graph.emplace(block.traits, evaluate(ends.options[0].numbers, values_), most_edges, offset);
      for (const Id side : ends.variables) values_.columns[side].expect_numbers(most_edges);
    }

    const std::size_t depth = reading_.path.size();
    std::size_t done = 0;
    try {
      for (; block.traits.until == Until::none ? done < most : !block_ends(block, done, counts); ++done) {
        if (block.extent.kind == Extent::Kind::indexed)
          values_.indices[block.extent.index] = Integer(first) + done;
        read_repetition(block, done, checks);
      }
    } catch (const std::exception&) {
      if (checks.graph) check_waiting_edges(*checks.graph, depth);
      throw;
    }
    if (checks.graph) checks.graph->catch_up();
    values_.counts[block.id].push_back(done);
    if (block.traits.until != Until::none) reading_.observe(block.extent.range, std::nullopt, done);
    for (const Id field : block.list_fields) fields_[field].finish_list();
    if (checks.graph) checks.graph->finish(values_);
    if (block.pairs) check_pairs(block, done, offset);
    if (block.traits.has(Trait::once)) reading_.finish_once(offset);
  }

  void check_pairs(const Block& block, std::size_t count, std::size_t offset) const {
    const Field& pair = syntax_.fields[*block.pairs];
    ListCheck list(block, pair);
    list.start(values_, offset);
    for (std::size_t at = 0; at < 2 * count; ++at)
      list.add({values_.of_pair(pair, at % 2, count - 1 - at / 2)});
    if (const std::optional<ListFault> fault = list.finish()) {
      const Span names{pair.names.front().begin, pair.names.back().end};
      throw Rejection(offset, fmt::format("the pairs {} {}", syntax_.source.quote(names), fault->message));
    }
  }

  /// Throws the fault of an edge that was still waiting for its check, if there is one.
  void check_waiting_edges(GraphCheck& graph, std::size_t depth) {
    std::vector<Reading::Step> path = reading_.path;
    reading_.path.resize(depth);
    graph.catch_up();
    reading_.path = std::move(path);
  }

  void read_repetition(const Block& block, std::size_t done, BlockChecks& checks) {
    values_.count_work();
    const std::size_t before = scanner_.offset();
    const std::size_t offset = scanner_.next_offset();
    if (checks.printer) values_.save(checks.mark);
    reading_.path.push_back({&block, done});
    read_lines(block.lines);
    reading_.path.pop_back();
    if (scanner_.offset() == before) idle(block.lines.size() + 4 * block.variables.size());
    if (checks.graph) {
      const Field& ends = syntax_.fields[*block.endpoints];
      checks.graph->add(values_.of_pair(ends, 0), values_.of_pair(ends, 1), fields_[ends.id].offset());
    }
    if (const std::vector<Expr>& keys = block.traits.distinct_keys;
        !keys.empty() && !checks.seen.insert(key_of(keys, values_))) {
      throw Rejection(offset, fmt::format("repetition {} agrees with an earlier one, expected {}", done + 1,
                                          syntax_.source.quote(block.traits.span(Trait::distinct))));
    }
    if (checks.printer && !checks.seen.insert(checks.printer->print_since(checks.mark, block.lines))) {
      throw Rejection(offset,
                      fmt::format("repetition {} equals an earlier one, expected distinct ones", done + 1));
    }
  }

  Reading& reading_;
  const Syntax& syntax_;
  Scanner& scanner_;
  Values& values_;
  std::vector<FieldReader> fields_;
  std::size_t line_offset_ = 0;  ///< Of the latest line, which is where a `require` is said to fail.
  Integer idle_steps_;
};

/// "t#2 i=3: ", naming each repetition by its block's count or index.
std::string path_prefix(const Reading& reading) {
  std::vector<std::string> steps;
  for (const Reading::Step& step : reading.path) {
    const Extent& extent = step.block->extent;
    const std::string count = reading.syntax.source.quote(extent.range.span);
    if (extent.kind == Extent::Kind::indexed) {
      steps.push_back(fmt::format("{}={}", reading.syntax.indices[extent.index].name,
                                  to_string(reading.values.indices[extent.index])));
    } else {
      steps.push_back(fmt::format("{}#{}",
                                  extent.range.single && extent.range.low.op == Op::variable ? count : "",
                                  step.repetition + 1));
    }
  }
  return steps.empty() ? "" : join(steps, " ") + ": ";
}

std::variant<Values, Violation> read_once(const Syntax& syntax, std::string_view text, Layout layout,
                                          BoundObserver* observer) {
  Reading reading{syntax, Scanner(text, layout), Values(syntax), observer};
  try {
    if (text.size() > limits::input_bytes) throw Rejection(0, "over 256 MiB of input, expected less");
    LineReader(reading).run();
  } catch (Rejection& rejection) {
    rejection.message.insert(0, path_prefix(reading));
    return reading.scanner.explain(rejection);
  }
  return std::move(reading.values);
}

}  // namespace

std::variant<Values, Violation> read(const Syntax& syntax, std::string_view text, Layout layout,
                                     BoundObserver* observer) {
  auto result = read_once(syntax, text, layout, observer);
  if (layout == Layout::strict || std::holds_alternative<Values>(result)) return result;
  // Blank lines that count, or a sentinel across two lines, can mislead lenient reading alone.
  auto strictly = read_once(syntax, text, Layout::strict, observer);
  return std::holds_alternative<Values>(strictly) ? std::move(strictly) : std::move(result);
}

}  // namespace judge::input
