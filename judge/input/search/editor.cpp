#include "input/search/editor.hpp"

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

#include "base/text.hpp"
#include "input/draw/generate.hpp"
#include "input/read/reader.hpp"
#include "input/search/random_edits.hpp"
#include "input/search/repair.hpp"
#include "input/search/tree.hpp"
#include "input/search/variants.hpp"

namespace judge::input {
namespace search {
namespace {

/// Beyond this, an input is too slow to edit for each draw, or several times over.
constexpr std::size_t bytes_of_a_small_input = 2000;

void change_values(IndexedTree& tree, LikelyValues& likely, bool may_resize) {
  Random& random = likely.random;
  const bool is_long = tree.values.size() > 50;
  if (random.one_in(8) && copy_across(tree, random, may_resize)) return;
  if (random.one_in(8)) return move_together(tree, likely);
  const std::uint64_t kind = random.below(10);
  if (kind < (is_long ? 1 : 5)) {
    set_likely_values(tree, 1 + random.below(2), likely);
  } else if (kind < 8) {
    change_stretch(tree, likely);
  } else if (kind < 9) {
    rearrange_list(tree, random);
  } else {
    write_word(tree, likely, may_resize);
  }
}

void change_anything(IndexedTree& tree, const IndexedTree* other, LikelyValues& likely) {
  Random& random = likely.random;
  if (other != nullptr && random.one_in(3)) return splice(tree, *other, random);
  if (tree.axes.empty() || !random.one_in(3)) return change_values(tree, likely, true);
  const Axis& axis = random.pick(tree.axes);
  // A cut goes through every unit, even of a number that sizes nothing.
  if (axis.units > tree.nodes.size() + bytes_of_a_small_input) return change_values(tree, likely, true);
  (random.one_in(2) ? cut_at_random : grow_at_random)(axis, tree.nodes, random);
}

/// Has a whole input take its numbers and characters from a few entries of the dictionary.
void fill_pools(Style& style, const Dictionary& dictionary, Random& random) {
  for (std::uint64_t left = 1 + random.below(4); left > 0; --left) {
    if (!dictionary.words.empty()) style.character_pool += random.pick(dictionary.words);
    if (dictionary.numbers.empty() || !style.number_size.is_max()) continue;
    const Integer& named = random.pick(dictionary.numbers);
    style.number_pool.push_back(named);
    style.number_pool.push_back(named + random.within({-1, 1}));
  }
}

}  // namespace
}  // namespace search

struct Editor::State {
  State(const Description& described, Dictionary entries)
      : description(described),
        syntax(description.syntax()),
        rule(search::rules_of(syntax)),
        dictionary(std::move(entries)),
        variants(syntax) {}

  /// Tries `change` on the input until the result is new and valid.
  template <typename Change>
  std::optional<std::string> changed(std::string_view input, int most_tries, const Change& change) const {
    constexpr std::size_t spare_growth = 100;
    const std::optional<search::Node> original = search::read_tree(syntax, rule, input);

    for (int tries = 0; original && tries < most_tries; ++tries) {
      search::Node tree = change(*original);
      std::optional<std::string> text = search::repair(syntax, rule, tree, input.size() + spare_growth);
      if (text && split_words(*text) != split_words(input) &&
          std::holds_alternative<Values>(read(syntax, *text, Layout::strict)))
        return text;
    }
    return std::nullopt;
  }

  /// Applies `step` once, or to a small input a few times.
  template <typename Step>
  std::optional<std::string> changed_in_steps(std::string_view input, Random& random,
                                              const Step& step) const {
    return changed(input, input.size() <= search::bytes_of_a_small_input ? 12 : 4, [&](search::Node tree) {
      do {
        search::IndexedTree indexed(std::move(tree));
        step(indexed);
        tree = std::move(indexed.root);
      } while (input.size() <= search::bytes_of_a_small_input && random.one_in(2));
      return tree;
    });
  }

  std::string draw(const Syntax& variant, Random& random, Size size, Size number_size,
                   bool checked = true) const {
    Style style{.number_size = number_size};
    if (random.one_in(8)) search::fill_pools(style, dictionary, random);
    return checked ? generate_input(variant, random.next(), size, style).text
                   : generate_unchecked(variant, random.next(), size, style);
  }

  /// One sub-test at a time takes likely values. Batches are quicker, and each has modes of its own.
  std::vector<Packed> draw_parts(Random random, Size size, std::size_t most, Size number_size,
                                 bool checked) const {
    constexpr std::size_t most_bytes = 1 << 18;
    std::vector<Packed> parts;
    for (std::size_t count = 0, bytes = 0; count < most && bytes < most_bytes;) {
      const bool single = parts.size() % 2 == 0 || count + variants.batch_size > most;
      std::string input =
          draw(single ? *variants.one_subtest : *variants.batch, random, size, number_size, checked);
      if (single) input = with_likely_values(std::move(input), random, number_size);
      bytes += input.size();
      parts.push_back({std::move(input), single ? 1 : variants.batch_size});
      count += parts.back().subtests;
    }
    return parts;
  }

  std::string with_likely_values(std::string input, Random& random, Size number_size) const {
    if (input.size() > search::bytes_of_a_small_input || random.one_in(2)) return input;
    search::LikelyValues likely{syntax, dictionary, random, number_size};
    const auto change = [&](search::Node tree) {
      search::IndexedTree indexed(std::move(tree));
      if (random.one_in(3) && search::copy_across(indexed, random, true)) return std::move(indexed.root);
      if (random.one_in(3)) {
        search::write_word(indexed, likely, true);
      } else {
        search::set_likely_values(indexed, random.one_in(2) ? indexed.values.size() : 1 + random.below(3),
                                  likely);
      }
      return std::move(indexed.root);
    };
    return changed(input, 3, change).value_or(input);
  }

  Description description;
  const Syntax& syntax;
  search::Rule rule;
  Dictionary dictionary;
  search::Variants variants;
};

Editor::Editor(const Description& description, Dictionary dictionary)
    : state_(std::make_shared<const State>(description, std::move(dictionary))) {}

std::string Editor::draw(std::uint64_t seed, Size size, Size number_size) const {
  Random random(seed);
  std::string input;
  try {
    input = state_->draw(state_->variants.pick(size, number_size, random), random, size, number_size);
  } catch (const Error&) {
    // A variant may allow no input where the description does.
    input = state_->description.generate(seed, size);
  }
  return state_->with_likely_values(std::move(input), random, number_size);
}

Packed Editor::draw_packed(std::uint64_t seed, Size size, std::size_t most, Size number_size) const {
  most = std::min(most, state_->variants.most_subtests);
  try {
    // Joining checks the whole. Only if it drops most of the parts is each one checked as it is drawn.
    for (const bool checked : {false, true}) {
      const std::vector<Packed> parts = state_->draw_parts(Random(seed), size, most, number_size, checked);
      std::size_t drawn = 0;
      for (const Packed& part : parts) drawn += part.subtests;
      std::optional<Packed> packed = join_subtests(state_->description, parts);
      if (packed && (checked || packed->subtests * 2 >= drawn)) return std::move(*packed);
    }
  } catch (const Error&) {
    // A sub-test alone may allow no input where the description does.
  }
  return {draw(seed, size, number_size), 1};
}

std::optional<std::string> Editor::edit(std::string_view input, std::uint64_t seed,
                                        std::string_view other) const {
  Random random(seed);
  search::LikelyValues likely{state_->syntax, state_->dictionary, random};
  std::optional<search::IndexedTree> donor;
  if (auto tree = other.empty() ? std::nullopt : search::read_tree(state_->syntax, state_->rule, other))
    donor.emplace(std::move(*tree));
  return state_->changed_in_steps(input, random, [&](search::IndexedTree& tree) {
    search::change_anything(tree, donor ? &*donor : nullptr, likely);
  });
}

std::optional<std::string> Editor::edit_values(std::string_view input, std::uint64_t seed) const {
  Random random(seed);
  search::LikelyValues likely{state_->syntax, state_->dictionary, random};
  return state_->changed_in_steps(
      input, random, [&](search::IndexedTree& tree) { search::change_values(tree, likely, false); });
}

Editor::Lists Editor::lists_in(std::string_view input) const {
  const Syntax& syntax = state_->syntax;
  const auto values = read(syntax, input, Layout::lenient);
  Lists lists;
  for (Id id = 0; id < syntax.variables.size() && std::holds_alternative<Values>(values); ++id) {
    const Variable& variable = syntax.variables[id];
    const std::vector<Integer>& numbers = std::get<Values>(values).columns[id].numbers;
    if (!numbers.empty() && !variable.fields.empty() && !variable.is_shape && variable.type.scale == 0 &&
        !syntax.fields[variable.fields[0]].traits.has(Trait::permutation))
      lists.emplace(variable.name, numbers);
  }
  return lists;
}

std::optional<std::string> Editor::with_lists(std::string_view input, const Lists& lists) const {
  return state_->changed(input, 1, [&](search::Node tree) {
    for (const auto& entry : lists) {
      const search::Nodes nodes = search::nodes_where(tree, [&](const search::Node& node) {
        return node.is(search::Rule::Kind::number) &&
               state_->syntax.variables[*node.rule->variable].name == entry.first;
      });
      for (std::size_t at = 0; at < std::min(nodes.size(), entry.second.size()); ++at)
        nodes[at]->value = entry.second[at];
    }
    return tree;
  });
}

}  // namespace judge::input
