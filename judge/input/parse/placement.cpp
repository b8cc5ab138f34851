#include "input/parse/placement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "input/model/limits.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

/// Refuses the traits of one field or block.
class TraitRules {
 public:
  TraitRules(const Source& source, const Traits& traits) : source_(source), traits_(traits) {}

  void need(const WrittenTrait& trait, bool met, std::string_view what, const std::string& hint = {}) const {
    if (!met)
      throw source_.error(trait.span, fmt::format("'{}' needs {}", source_.quote(trait.span), what), hint);
  }
  void need(Trait trait, bool met, std::string_view what, const std::string& hint = {}) const {
    need(traits_[trait], met || !traits_.has(trait), what, hint);
  }

 private:
  const Source& source_;
  const Traits& traits_;
};

bool has_outer_space(std::string_view text) { return text.starts_with(' ') || text.ends_with(' '); }

void check_shared_traits(const TraitRules& rules, const Traits& traits) {
  const std::set<char> different(traits.once.begin(), traits.once.end());
  rules.need(Trait::once, !different.empty() && different.size() == traits.once.size(),
             "one or more different characters");
  rules.need(Trait::until, !has_outer_space(traits.sentinel), "a sentinel with no space at either end");
}

/// The list or text that a trait such as `in` or `subset of` takes its values from.
void check_source(const Field& field, const WrittenTrait& trait, const TraitRules& rules) {
  const Expr& source = trait.argument.low;
  const bool is_bag = source.op == Op::state && source.type.rank > 0;
  if (is_about_characters(trait, field))
    return rules.need(trait, source.type.is_text && source.type.rank == 0,
                      "a text to take its characters from");
  const bool is_alike = source.type.scale == field.scale && (is_bag || source.type.is_text == field.is_text);
  rules.need(trait,
             is_alike && (is_about_values(trait) ? source.type.rank > 0 : source.type.rank == 1 && !is_bag),
             field.is_text ? "a list of texts" : "a list of numbers like its own");
}

void check_field_trait(const Syntax& syntax, const Field& field, const WrittenTrait& trait,
                       const TraitRules& rules) {
  const unsigned places = trait.kind->stands_on;
  if (trait.kind->argument == TraitKind::Argument::list) check_source(field, trait, rules);
  if ((places & on::field) != 0 || is_about_characters(trait, field)) return;
  if (is_about_values(trait)) {
    const bool takes_any = trait.kind->argument == TraitKind::Argument::list;
    return rules.need(trait, takes_any || (!field.is_text && field.scale == 0), "integers");
  }
  rules.need(trait, places != on::pairs, "a block of pairs", "it goes after the block's closing brace");
  rules.need(trait, places != on::edges, "a block of edges", "it goes after the block's closing brace");
  const bool integers = (places & on::integers) != 0;
  rules.need(trait, is_about_list(trait, field) && !(integers && field.scale > 0),
             integers        ? "integers"
             : field.is_text ? "numbers"
                             : "text");
  rules.need(trait, field.list != ListKind::none,
             "a list: an array, several names, or a name inside a block");
  rules.need(trait, !field.bounds_vary, "bounds that stay the same along the list",
             trait.kind->words == "tree"
                 ? "parents that are each lower than their child form a tree without it"
                 : "state the condition with 'require'");
  const std::size_t known_from = std::max(trait.argument.low.known_from, trait.argument.high.known_from);
  rules.need(trait,
             field.list != ListKind::repetitions || known_from <= syntax.blocks[*field.block].span.begin,
             "a value that is fixed outside the block");
}

void check_field_length(const Source& source, const Field& field, const TraitRules& rules) {
  const Traits& traits = field.traits;
  for (const Extent& extent : field.extents) {
    if (extent.kind != Extent::Kind::ranged || (field.extents.size() == 1 && traits.has(Trait::until)))
      continue;
    const Range& range = extent.range;
    if (field.extents.size() == 2)
      throw source.error(range.span, "a matrix needs exact lengths, as in a[n][m]");
    throw source.error(
        range.span,
        fmt::format("length {0} is a range, expected 'until' (for exactly {1} values write {2}[{1}])",
                    source.quote(range.span), source.quote(range.high.span), source.quote(field.names[0])));
  }
  const bool ranged = field.extents.size() == 1 && field.extents[0].kind == Extent::Kind::ranged;
  rules.need(Trait::until, ranged, "an array whose length is a range, as in a[1..100]");
  rules.need(Trait::until, traits.until != Until::eof,
             "a block; an array ends with 'until eol' or a sentinel");
  rules.need(Trait::until, traits.until != Until::sentinel || split_words(traits.sentinel).size() == 1,
             "a sentinel of one word after an array");
}

void check_constant_bound(const Source& source, const Field& field, const Expr& bound) {
  if (bound.op != Op::number) return;
  if (bound.type.scale > 0 && !field.traits.has(Trait::decimals)) {
    throw source.error(bound.span,
                       fmt::format("{} is a real number, expected an integer", source.quote(bound.span)),
                       "for real numbers add a trait such as 'decimals 2' or 'decimals 0..6'");
  }
  if (!bound.number.is_small() &&
      abs(bound.number) >= Integer::power_of_ten(limits::digits + bound.type.scale)) {
    throw source.error(bound.span, fmt::format("bound too large, expected at most {} digits", limits::digits),
                       "describe longer numbers as text: [1-9][0-9]{0..99999}");
  }
}

void check_pair(const Syntax& syntax, const Block& block, const TraitRules& rules) {
  const auto pairs_need = [&](bool met, std::string_view what, unsigned places = on::edges | on::pairs) {
    for (const WrittenTrait& trait : block.traits.written)
      rules.need(trait, met || (trait.kind->stands_on & places) == 0, what);
  };
  const std::optional<Id> pair = block.endpoints ? block.endpoints : block.pairs;
  pairs_need(pair.has_value(), "a block of one line with a field of two names, such as { u v: 1..n }");
  pairs_need(!block.endpoints, "a block that is not also a graph", on::pairs);
  if (!pair) return;
  const Field& field = syntax.fields[*pair];
  pairs_need(!field.is_text && field.scale == 0 && field.options.size() == 1,
             "endpoints from one range of integers", on::edges);
  pairs_need(!field.is_text, "numbers");
  for (const Option& option : field.options) {
    pairs_need(std::max(option.numbers.low.known_from, option.numbers.high.known_from) <= block.span.begin,
               block.endpoints ? "a range of vertices that is fixed outside the block"
                               : "a range that is fixed outside the block");
  }
  rules.need(Trait::reachable, block.traits.argument(Trait::reachable).known_from <= block.span.begin,
             "a vertex that is fixed outside the block");
  for (const WrittenTrait& trait : field.traits.written) {
    const bool orients = block.endpoints && (trait.id == Trait::distinct || trait.id == Trait::sorted ||
                                             trait.id == Trait::strictly);
    rules.need(trait, orients || trait.id == Trait::decimals,
               block.endpoints ? "another field: endpoints may only be 'distinct' or 'sorted'"
                               : "another field: the block's trait decides this pair");
  }
}

void check_line_ending(const Syntax& syntax, const Row& row) {
  for (const Item& item : row.items) {
    if (!item.field || !syntax.fields[*item.field].takes_rest_of_line) continue;
    const Field& field = syntax.fields[*item.field];
    if (&item == &row.items.back() && field.variables.size() == 1 && field.extents.empty()) continue;
    throw syntax.source.error(field.span, "text that may be empty or hold a space takes the rest of the line",
                              "make it a single name, last on its line");
  }
}

}  // namespace

void check_field(const Syntax& syntax, const Field& field) {
  const TraitRules rules(syntax.source, field.traits);
  const bool integers = !field.is_text && field.scale == 0;
  for (const WrittenTrait& trait : field.traits.written) check_field_trait(syntax, field, trait, rules);
  for (const Trait trait : {Trait::decimals, Trait::diagonal}) rules.need(trait, !field.is_text, "numbers");
  for (const Trait trait : {Trait::symmetric, Trait::diagonal})
    rules.need(trait, field.extents.size() == 2, "a square matrix, such as a[n][n]");
  rules.need(Trait::total, field.traits.argument(Trait::total).op == Op::number, "a constant limit");
  rules.need(Trait::distinct, field.traits.distinct_keys.empty(), "a block",
             "it goes after the block's closing brace");
  rules.need(Trait::descending, !field.traits.has(Trait::sorted), "a list that is not also 'sorted'");
  rules.need(Trait::tree, integers && field.extents.size() == 1 && field.options.size() == 1,
             "an array of parents or a block of edges", "for edges it goes after the block's closing brace");
  check_shared_traits(rules, field.traits);
  check_field_length(syntax.source, field, rules);
  for (const Option& option : field.options) {
    check_constant_bound(syntax.source, field, option.numbers.low);
    check_constant_bound(syntax.source, field, option.numbers.high);
  }
}

void check_block(const Syntax& syntax, const Block& block) {
  const TraitRules rules(syntax.source, block.traits);
  for (const WrittenTrait& trait : block.traits.written) {
    rules.need(trait, (trait.kind->stands_on & (on::block | on::edges | on::pairs)) != 0, "a field",
               "put it inside the braces, after the range");
  }
  const auto is_text = [&](Id variable) { return syntax.variables[variable].type.is_text; };
  rules.need(Trait::once, std::any_of(block.variables.begin(), block.variables.end(), is_text),
             "a block that holds text");
  check_shared_traits(rules, block.traits);
  check_pair(syntax, block, rules);
  for (const Expr& key : block.traits.distinct_keys)
    rules.need(Trait::distinct, key.type.rank == 0, "single numbers or texts");

  const bool ranged = block.extent.kind == Extent::Kind::ranged;
  rules.need(Trait::until, ranged, "a count that is a range, as in 1..100 times");
  rules.need(Trait::until, block.traits.until != Until::eol,
             "an array; a block ends with 'until eof' or a sentinel");
  if (ranged && !block.traits.has(Trait::until)) {
    const Range& range = block.extent.range;
    throw syntax.source.error(
        range.span,
        fmt::format("count {0} is a range, expected 'until' (for exactly {1} repetitions write {1} times)",
                    syntax.source.quote(range.span), syntax.source.quote(range.high.span)));
  }
}

void check_row(const Syntax& syntax, const Row& row) {
  const Source& source = syntax.source;
  for (const Item& item : row.items) {
    if (!item.field) {
      if (has_outer_space(item.literal))
        throw source.error(item.span, "a literal cannot start or end with a space");
      if (item.literal.empty() && row.items.size() > 1)
        throw source.error(item.span, "\"\" is a blank line, so it stands alone");
      continue;
    }
    const Field& field = syntax.fields[*item.field];
    if (field.extents.size() == 2 && row.items.size() > 1) {
      throw source.error(item.span, "a matrix takes several lines, so it stands alone",
                         "put ';' before and after it");
    }
    TraitRules(source, field.traits)
        .need(Trait::until, field.traits.until != Until::eol || &item == &row.items.back(),
              "to be last on its line");
  }
}

void check_choice(const Syntax& syntax, const Choice& choice) {
  std::set<std::string_view> first_words;
  for (const Row& alternative : choice.alternatives) {
    const Item& first = alternative.items[0];
    if (first.field || first.literal.empty()) {
      throw syntax.source.error(first.span, "an alternative must start with a literal, such as 1 or \"add\"",
                                "for one field with several ranges, use 'or'");
    }
    const std::string_view word = split_words(first.literal)[0];
    if (!first_words.insert(word).second) {
      throw syntax.source.error(
          first.span,
          fmt::format("two alternatives start with {}, expected different words", clip(word, 40)));
    }
  }
}

void check_endings(const Syntax& syntax) {
  for (const Row& row : syntax.rows) check_line_ending(syntax, row);
  for (const Choice& choice : syntax.choices) {
    for (const Row& row : choice.alternatives) check_line_ending(syntax, row);
  }
  const auto last =
      std::find_if(syntax.lines.rbegin(), syntax.lines.rend(), [](const Line& line) { return line.reads(); });
  for (const Block& block : syntax.blocks) {
    const bool is_last = last->kind == Line::Kind::block && last->id == block.id;
    TraitRules(syntax.source, block.traits)
        .need(Trait::until, block.traits.until != Until::eof || is_last, "to be the last top-level block");
  }
}

}  // namespace judge::input
