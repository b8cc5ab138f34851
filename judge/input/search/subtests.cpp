#include "input/search/subtests.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/print.hpp"
#include "input/search/tree.hpp"
#include "input/search/walk.hpp"

namespace judge::input {
namespace {

/// Goes through a finished tree, and prints each repetition of one block.
class RepetitionPrinter : public search::Walk {
 public:
  RepetitionPrinter(const Syntax& described, const Block& block)
      : Walk(described), block_(block), printer_(described, values()) {}

  std::vector<std::string> texts;

 private:
  bool pick(search::Node& /*node*/, Allowed /*allowed*/) override { return true; }
  std::optional<std::size_t> length(search::Node& list, const Interval& /*allowed*/) override {
    return list.parts.size();
  }
  void enter(search::Node& node) override {
    if (node.rule->block == &block_) repetition_ = &node.rule->parts[0];
    if (node.rule == repetition_) values().save(mark_);
  }
  bool leave(search::Node& node) override {
    if (node.rule == repetition_) texts.emplace_back(printer_.print_since(mark_, block_.lines));
    return true;
  }

  const Block& block_;
  Printer printer_;
  const search::Rule* repetition_ = nullptr;
  Values::Mark mark_;
};

/// What stands before and after the sub-tests.
std::pair<std::string, std::string> frame_of(const Syntax& syntax, const SubTestBlock& subtests,
                                             std::size_t count) {
  const Traits& traits = syntax.blocks[subtests.block].traits;
  return {subtests.count ? std::to_string(count) + "\n" : "",
          traits.until == Until::sentinel ? traits.sentinel + "\n" : ""};
}

bool uses_name(const Syntax& syntax, const Block& block, Id variable) {
  bool used = false;
  const auto look = [&](const Range& range) {
    for (const Expr* end : {&range.low, &range.high})
      for_each_part(*end, [&](const Expr& part) { used |= part.op == Op::variable && part.id == variable; });
  };
  for (const Block& inner : syntax.blocks) {
    if (inner.id != block.id) look(inner.extent.range);
  }
  for (const Field& field : syntax.fields) {
    for (const Extent& extent : field.extents) look(extent.range);
    for (const Option& option : field.options) {
      look(option.numbers);
      for (const Piece& piece : option.pieces) look(piece.length);
    }
  }
  return used;
}

}  // namespace

std::optional<SubTestBlock> subtest_block_of(const Syntax& syntax) {
  std::vector<Line> lines = syntax.lines;
  std::erase_if(lines, [](const Line& line) { return line.kind == Line::Kind::requirement; });
  if (lines.empty() || lines.size() > 2 || lines.back().kind != Line::Kind::block) return std::nullopt;
  const Block& block = syntax.blocks[lines.back().id];
  const bool are_queries = block.lines.size() == 1 && block.lines[0].kind == Line::Kind::choice;
  const Traits& traits = block.traits;
  if (are_queries || block.endpoints || !block.list_fields.empty() || traits.has(Trait::distinct) ||
      traits.has(Trait::once))
    return std::nullopt;
  if (lines.size() == 1) {
    if (block.extent.kind != Extent::Kind::ranged) return std::nullopt;
    return SubTestBlock{block.id, std::nullopt, evaluate(block.extent.range, Values(syntax)).high};
  }

  const Range& extent = block.extent.range;
  const bool from_one = extent.low.op == Op::number && extent.low.number == 1;
  const Expr& count = block.extent.kind == Extent::Kind::indexed && from_one ? extent.high : extent.low;
  if (block.extent.kind == Extent::Kind::ranged || count.op != Op::variable ||
      lines[0].kind != Line::Kind::row || syntax.rows[lines[0].id].items.size() != 1 ||
      syntax.fields[0].variables.size() != 1 || uses_name(syntax, block, count.id))
    return std::nullopt;
  // Statements call a count of points, words or rows n or m, and one of tests nearly never.
  const Variable& variable = syntax.variables[count.id];
  const std::string name = to_lower(variable.name);
  if (name == "n" || name == "m") return std::nullopt;
  return SubTestBlock{block.id, count.id, variable.bounds.high};
}

std::vector<SubTest> split_subtests(const Description& description, std::string_view input) {
  const Syntax& syntax = description.syntax();
  const std::optional<SubTestBlock> subtests = subtest_block_of(syntax);
  if (!subtests) return {};
  const search::Rule rule = search::rules_of(syntax);
  std::optional<search::Node> tree = search::read_tree(syntax, rule, input);
  RepetitionPrinter printer(syntax, syntax.blocks[subtests->block]);
  if (!tree || !printer.run(rule, *tree)) return {};

  // However the text is laid out, it has the same words as its strict form.
  const std::vector<std::string_view> words = split_words(input);
  std::size_t line = 1;
  const char* counted = input.data();
  const auto line_of = [&](std::size_t word) {
    const char* place = word < words.size() ? std::max(words[word].data(), counted) : counted;
    return line += std::count(std::exchange(counted, place), place, '\n');
  };
  const auto [head, tail] = frame_of(syntax, *subtests, 1);
  std::vector<SubTest> found;
  found.reserve(printer.texts.size());
  std::size_t next_word = subtests->count ? 1 : 0;
  for (const std::string& text : printer.texts) {
    SubTest& subtest = found.emplace_back(SubTest{.first_line = line_of(next_word), .input = head});
    next_word += split_words(text).size();
    subtest.last_line = line_of(next_word - 1);
    subtest.input.append(text).append(tail);
  }
  return found;
}

std::optional<Packed> join_subtests(const Description& description, std::span<const Packed> parts) {
  const Syntax& syntax = description.syntax();
  const std::optional<SubTestBlock> subtests = subtest_block_of(syntax);
  if (!subtests) return std::nullopt;
  std::optional<Packed> best;
  // All of them first, and else as many as bisection finds room for.
  for (std::size_t fit = 0, too_many = parts.size() + 1, tried = parts.size(); tried > fit;
       tried = (fit + too_many) / 2) {
    Packed packed;
    for (const Packed& part : parts.first(tried)) {
      const auto [head, tail] = frame_of(syntax, *subtests, part.subtests);
      packed.input.append(part.input, head.size(), part.input.size() - head.size() - tail.size());
      packed.subtests += part.subtests;
    }
    const auto [head, tail] = frame_of(syntax, *subtests, packed.subtests);
    packed.input.insert(0, head).append(tail);
    const bool is_valid = !description.validate(packed.input);
    (is_valid ? fit : too_many) = tried;
    if (is_valid) best = std::move(packed);
  }
  return best;
}

}  // namespace judge::input
