#include "input/outline.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <utility>

#include "input/draw/swarm.hpp"
#include "input/solve/trim.hpp"

namespace judge::input {
namespace {

template <typename Mode>
void add_styles(std::vector<NamedStyle>& styles, std::optional<Mode> Style::*member,
                std::initializer_list<std::pair<const char*, Mode>> modes) {
  for (const auto& [name, mode] : modes) {
    Style style = Style::uniform();
    style.*member = mode;
    styles.push_back({name, std::move(style)});
  }
}

void add_graph_styles(std::vector<NamedStyle>& styles, bool has_graphs) {
  add_styles(styles, &Style::tree,
             {{"path", TreeMode::path},
              {"star", TreeMode::star},
              {"caterpillar", TreeMode::caterpillar},
              {"binary tree", TreeMode::binary},
              {"broom", TreeMode::broom},
              {"shallow tree", TreeMode::random_parent}});
  Style in_order = Style::uniform();
  in_order.tree = TreeMode::path;
  in_order.shuffle_graphs = false;
  styles.push_back({"path in order", std::move(in_order)});
  if (!has_graphs) return;
  add_styles(styles, &Style::graph,
             {{"tree with extra edges", GraphMode::tree_plus},
              {"cycle", GraphMode::cycle},
              {"clique with a tail", GraphMode::clique_with_tail},
              {"bipartite", GraphMode::bipartite},
              {"several components", GraphMode::components},
              {"repeated edges", GraphMode::repeats}});
}

}  // namespace

std::vector<Parameter> parameters(const Description& description) {
  const Syntax& syntax = description.syntax();
  const std::vector<Interval> bounds = bounds_of_all(syntax);
  std::vector<Parameter> found;
  for (Id id = 0; id < syntax.variables.size(); ++id) {
    const Variable& variable = syntax.variables[id];
    const Field& field = syntax.fields[variable.fields[0]];
    const auto has_ranged_length = [](const Option& option) {
      return std::any_of(option.pieces.begin(), option.pieces.end(),
                         [](const Piece& piece) { return !piece.length.single; });
    };
    const bool is_length = std::any_of(field.options.begin(), field.options.end(), has_ranged_length);
    const bool is_number = !field.is_text && field.scale == 0 && field.extents.empty() &&
                           (variable.depth == 0 || variable.is_shape);
    const bool named_before = std::any_of(found.begin(), found.end(), [&](const Parameter& parameter) {
      return parameter.name == variable.name;
    });
    if ((!is_length && !is_number) || named_before) continue;
    const Interval reach = reach_of(syntax, bounds, id);
    const Interval& range = reach.empty() ? variable.bounds : reach;
    found.push_back(
        {variable.name, range.low, range.high, variable.is_shape || is_length, is_length, variable.depth});
  }
  return found;
}

std::vector<NamedStyle> distinct_styles(const Description& description) {
  const Syntax& syntax = description.syntax();
  const auto any_field = [&](const auto& test) {
    return std::any_of(syntax.fields.begin(), syntax.fields.end(), test);
  };
  const auto any_block = [&](const auto& test) {
    return std::any_of(syntax.blocks.begin(), syntax.blocks.end(), test);
  };
  const auto is_free = [&](const Field& field) {
    return !is_pair(syntax, field) && !field.traits.has(Trait::tree) &&
           (field.is_text || !syntax.variables[field.variables[0]].is_shape);
  };
  std::vector<NamedStyle> styles{{"uniform", Style::uniform()}};
  if (any_field([&](const Field& field) {
        return is_free(field) && (field.list == ListKind::array || field.list == ListKind::repetitions);
      })) {
    add_styles(styles, &Style::order,
               {{"ascending", OrderMode::ascending},
                {"descending", OrderMode::descending},
                {"all equal", OrderMode::all_equal},
                {"all equal but one", OrderMode::all_equal_but_one},
                {"nearly ascending", OrderMode::nearly_ascending},
                {"periodic", OrderMode::periodic},
                {"organ pipe", OrderMode::organ_pipe}});
  }
  if (any_field([&](const Field& field) { return is_free(field) && !field.is_text; })) {
    add_styles(styles, &Style::numbers,
               {{"large values", NumberMode::top_tenth},
                {"values at the bounds", NumberMode::bounds},
                {"few values", NumberMode::pool},
                {"close values", NumberMode::window},
                {"values of all magnitudes", NumberMode::log_uniform},
                {"powers of 2 and 10", NumberMode::powers}});
  }
  if (any_field([](const Field& field) { return field.is_text; })) {
    add_styles(styles, &Style::text,
               {{"few characters", TextMode::few_characters},
                {"one dominant character", TextMode::dominant},
                {"long runs", TextMode::long_runs},
                {"periodic text", TextMode::periodic},
                {"palindromes", TextMode::palindrome},
                {"similar texts", TextMode::edited}});
  }
  if (any_field([&](const Field& field) {
        return is_free(field) && (field.variables.size() == 2 || left_end_for(syntax, field));
      })) {
    add_styles(styles, &Style::pairs,
               {{"whole ranges", PairMode::whole_range}, {"short ranges", PairMode::close}});
  }
  if (!syntax.choices.empty() || any_field([](const Field& field) { return field.options.size() > 1; })) {
    add_styles(
        styles, &Style::mix,
        {{"one dominant alternative", MixMode::dominant}, {"alternatives in phases", MixMode::phases}});
  }
  if (any_block([](const Block& block) { return block.endpoints.has_value(); }) ||
      any_field([](const Field& field) { return field.traits.has(Trait::tree); })) {
    add_graph_styles(styles, any_block([](const Block& block) {
                       return block.endpoints && !block.traits.has(Trait::tree);
                     }));
  }
  return styles;
}

}  // namespace judge::input
