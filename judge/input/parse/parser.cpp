#include "input/parse/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "input/model/limits.hpp"
#include "input/parse/field_parser.hpp"
#include "input/parse/placement.hpp"
#include "input/parse/step_parser.hpp"
#include "input/parse/trait_parser.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

class LineParser {
 public:
  explicit LineParser(Syntax& syntax) : syntax_(syntax), tokens_(syntax.source) {}

  void run() {
    if (tokens_.at(Token::Kind::end))
      tokens_.fail({}, "empty description, expected a field such as n: 1..100");
    syntax_.lines = parse_lines();
    if (!tokens_.at(Token::Kind::end)) tokens_.unexpected("',', ';' or the end of the line");
  }

 private:
  std::vector<Line> parse_lines() {
    std::vector<Line> lines;
    while (true) {
      if (!steps_.at_step()) lines.push_back(parse_line());
      parse_steps(lines);
      if (!tokens_.at(Token::Kind::separator)) break;
      tokens_.take();
    }
    if (lines.empty()) tokens_.unexpected("a line of input");
    return lines;
  }

  bool at_steps() const { return steps_.at_step(tokens_.at(",") ? 1 : 0); }

  /// They stand alone or end a line.
  void parse_steps(std::vector<Line>& lines) {
    while (at_steps()) {
      tokens_.accept(",");
      if (const std::optional<Line> step = steps_.parse()) lines.push_back(*step);
      if (tokens_.at(",") && !at_steps())
        tokens_.unexpected("the end of the line",
                           "'require', 'let' and assignments come after the fields of their line");
    }
  }

  /// Whether `word` comes before the line ends or any of `stops` does.
  bool comes_first(std::string_view word, std::initializer_list<std::string_view> stops) const {
    for (std::size_t ahead = 0; !tokens_.at(word, ahead); ++ahead) {
      const auto is_next = [&](std::string_view stop) { return tokens_.at(stop, ahead); };
      if (tokens_.at(Token::Kind::separator, ahead) || tokens_.at(Token::Kind::end, ahead) ||
          std::any_of(stops.begin(), stops.end(), is_next)) {
        return false;
      }
    }
    return true;
  }

  bool has_alternatives() const {
    int braces = 0;
    for (std::size_t ahead = 0; braces >= 0 && !tokens_.at("|", ahead); ++ahead) {
      if (tokens_.at(Token::Kind::separator, ahead) || tokens_.at(Token::Kind::end, ahead)) return false;
      braces += static_cast<int>(tokens_.at("{", ahead)) - static_cast<int>(tokens_.at("}", ahead));
    }
    return braces >= 0;
  }

  Line parse_line() {
    if (tokens_.at("for") || comes_first("times", {":", "{"})) return parse_block();
    if (has_alternatives()) return parse_choice();
    syntax_.rows.push_back(parse_row(std::nullopt));
    return {Line::Kind::row, syntax_.rows.size() - 1};
  }

  Extent parse_block_head() {
    if (tokens_.accept("for")) return expressions_.index();
    if (tokens_.at("in", 1)) tokens_.unexpected("'for'");
    Extent extent = expressions_.extent();
    tokens_.expect("times");
    return extent;
  }

  Line parse_block() {
    const int depth = block_ ? syntax_.blocks[*block_].depth + 1 : 0;
    if (depth == limits::nested_blocks) {
      tokens_.fail(tokens_.peek().span,
                   fmt::format("blocks nested too deeply, expected at most {}", limits::nested_blocks));
    }
    Block block{.id = syntax_.blocks.size(), .span = tokens_.peek().span, .depth = depth, .parent = block_};
    const std::size_t mark = scope_.mark();
    const Id first_variable = syntax_.variables.size();
    const Id first_field = syntax_.fields.size();
    block.extent = parse_block_head();
    syntax_.blocks.push_back(block);

    block_ = block.id;
    scope_.open_block(block.span.begin);
    tokens_.expect("{");
    block.lines = parse_lines();
    if (!tokens_.accept("}")) tokens_.unexpected("',', ';' or '}'");
    block_ = block.parent;
    block.traits = parse_traits(tokens_, expressions_, [&] { return expressions_.number(); });
    block.span = tokens_.since(block.span.begin);
    scope_.close_block(mark, block);

    for (Id variable = first_variable; variable < syntax_.variables.size(); ++variable)
      block.variables.push_back(variable);
    find_special_fields(block, first_field);
    check_block(syntax_, block);
    const Id id = block.id;
    syntax_.blocks[id] = std::move(block);
    return {Line::Kind::block, id};
  }

  void find_special_fields(Block& block, Id first_field) const {
    const auto reads = [](const Line& line) { return line.reads(); };
    const bool is_one_row = block.lines[0].kind == Line::Kind::row &&
                            std::count_if(block.lines.begin(), block.lines.end(), reads) == 1;
    std::optional<Id> two_names;
    std::optional<Id> array_of_two;
    for (Id id = first_field; id < syntax_.fields.size(); ++id) {
      const Field& field = syntax_.fields[id];
      if (field.block != block.id) continue;
      if (field.list == ListKind::repetitions && field.has_list_traits) block.list_fields.push_back(id);
      if (!two_names && field.variables.size() == 2) two_names = id;
      if (!array_of_two && field.extents.size() == 1 && field.extents[0].kind == Extent::Kind::count &&
          same_expression(field.extents[0].range.low, constant(2)))
        array_of_two = id;
    }
    if (is_one_row && (block.traits.is_graph() || has_trait_on(block.traits, on::pairs)))
      (block.traits.is_graph() ? block.endpoints : block.pairs) = two_names ? two_names : array_of_two;
  }

  Line parse_choice() {
    const std::size_t begin = tokens_.offset();
    const std::size_t mark = scope_.mark();
    Choice choice{.id = syntax_.choices.size()};
    do {
      Row& row = choice.alternatives.emplace_back(parse_row(mark));
      parse_steps(row.steps);
      choice.is_guarded |= !row.steps.empty() || !syntax_.states.empty();
      for (const Item& item : row.items)
        choice.is_guarded |= item.field && syntax_.fields[*item.field].has_value_traits;
      scope_.set_visible(mark, false);
    } while (tokens_.accept("|"));
    choice.span = tokens_.since(begin);
    check_choice(syntax_, choice);
    syntax_.choices.push_back(std::move(choice));
    return {Line::Kind::choice, syntax_.choices.size() - 1};
  }

  bool at_literal() const { return tokens_.at(Token::Kind::number) || tokens_.at(Token::Kind::string); }

  Row parse_row(std::optional<std::size_t> choice) {
    const FieldContext context{block_, choice, rows_++};
    Row row{.id = context.row};
    const auto literal_leads_on = [&] {
      return !row.items.back().field && (at_literal() || tokens_.at(Token::Kind::name) || tokens_.at(":", 1));
    };
    do {
      row.items.push_back(parse_item(context));
    } while (!at_steps() && (tokens_.accept(",") || literal_leads_on()));
    check_row(syntax_, row);
    return row;
  }

  Item parse_item(const FieldContext& context) {
    if (tokens_.at(Token::Kind::name) || tokens_.at(Token::Kind::keyword)) {
      const Id field = fields_.parse(context);
      return {.field = field, .span = syntax_.fields[field].span};
    }
    const bool plain =
        tokens_.at(Token::Kind::string) || tokens_.peek().text.find_first_of(".e") == std::string::npos;
    if (!at_literal() || !plain) {
      tokens_.unexpected(
          "a field such as n: 1..100, or a literal",
          at_literal() || tokens_.at("-") ? "a literal other than plain digits goes in double quotes" : "");
    }
    if (tokens_.at("..", 1)) tokens_.unexpected("a name before the range, as in n: 1..100");
    const Token& literal = tokens_.take();
    return {.literal = literal.text, .span = literal.span};
  }

  Syntax& syntax_;
  Tokens tokens_;
  Scope scope_{syntax_, tokens_};
  ExpressionParser expressions_{tokens_, scope_};
  FieldParser fields_{syntax_, tokens_, scope_, expressions_};
  StepParser steps_{syntax_, tokens_, scope_, expressions_};
  std::optional<Id> block_;
  Id rows_ = 0;
};

}  // namespace

Syntax parse_syntax(Source source) {
  if (source.text.size() > limits::description_bytes) {
    throw Error(source.start, "the description is longer than 64 KiB");
  }
  Syntax syntax{.source = std::move(source)};
  LineParser(syntax).run();
  return syntax;
}

}  // namespace judge::input
