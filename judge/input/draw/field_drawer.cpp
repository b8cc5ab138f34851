#include "input/draw/field_drawer.hpp"

#include <algorithm>
#include <utility>

#include "input/draw/lists.hpp"
#include "input/draw/numbers.hpp"
#include "input/draw/texts.hpp"
#include "input/model/evaluate.hpp"
#include "input/solve/guards.hpp"

namespace judge::input {

FieldDrawer::FieldDrawer(Drawing& drawing, const Field& field)
    : drawing_(drawing),
      field_(field),
      singly_(field.list != ListKind::names ||
              (field.is_text ? !field.has_list_traits : is_drawn_singly(drawing.syntax, field))),
      is_pair_(is_pair(drawing.syntax, field)) {}

bool FieldDrawer::prepare(std::size_t repetitions) {
  drawing_.usage.taken[field_.id] = 0;
  const Syntax& syntax = drawing_.syntax;
  const bool may_be_arranged = repetitions > 1 && drawing_.modes_of(field_).order != OrderMode::as_drawn &&
                               !field_.in_alternative && !is_drawn_singly(syntax, field_);
  prepared_ = field_.list == ListKind::repetitions && !field_.bounds_vary &&
              (field_.has_list_traits || may_be_arranged);
  if (!prepared_) return true;
  if (field_.is_text) return draw_list(drawing_, field_, repetitions, texts_);

  const Block& block = syntax.blocks[*field_.block];
  if (evaluate_domain(drawing_, field_, 0, domain_) && !field_.traits.has(Trait::permutation)) {
    drawing_.trimmer.aim(field_, 0);
    drawing_.trimmer.estimator.position = block.span.begin;
    domain_.clip(drawing_.trimmer.trim(domain_.span()));
  }
  // Running out of values is then a dead end for one repetition, which may take another alternative or be the
  // last.
  if ((field_.in_alternative || block.traits.has(Trait::until)) && field_.traits.bars_ties()) {
    repetitions = std::min(Integer(repetitions), domain_.count()).small();
  }
  return draw_whole_list(repetitions);
}

void FieldDrawer::prepare_edges(std::vector<Integer> ends) {
  drawing_.usage.taken[field_.id] = 0;
  for (std::size_t name = 0; name < field_.variables.size(); ++name)
    column(name).expect_numbers(ends.size() / 2);
  numbers_ = std::move(ends);
  prepared_ = true;
}

bool FieldDrawer::prepare_pairs(const Block& block, std::size_t repetitions) {
  constexpr int most_tries = 4;
  if (repetitions == 0 || !evaluate_domain(drawing_, field_, 0, domain_))
    return drawing_.dead_end(block.span);
  drawing_.grow(2 * repetitions, printed_width(field_, domain_.span().high));
  for (int tries = 0; tries < most_tries; ++tries) {
    const Modes& modes = tries == 0 ? drawing_.modes_of(field_) : drawing_.uniform_modes;
    std::vector<Integer> list(2 * repetitions);
    for (Integer& value : list) value = draw_number(drawing_, modes, domain_);
    for (const WrittenTrait& trait : block.traits.written) {
      if (trait.kind->stands_on == on::pairs)
        fit_trait({{field_, block.traits, trait, drawing_.values}, domain_, list, {}, nullptr, modes.tree},
                  drawing_.random);
    }
    if (passes(ListCheck(block, field_), drawing_.values, list)) {
      prepare_edges(std::move(list));
      return true;
    }
    drawing_.cells += list.size();
  }
  return drawing_.dead_end(block.span);
}

void FieldDrawer::take_all_edges() {
  for (const std::size_t side : {0, 1}) {
    std::vector<Integer>& ends = column(side).numbers;
    for (std::size_t at = side; at < numbers_.size(); at += 2) ends.push_back(numbers_[at]);
  }
  drawing_.usage.taken[field_.id] = numbers_.size();
}

bool FieldDrawer::draw() { return draw_values() && (field_.totals.empty() || spend()); }

bool FieldDrawer::draw_values() {
  const bool is_binding = field_.has_list_traits || is_pair_;
  if (prepared_ && (is_binding || drawing_.retries == 0)) return take_prepared();
  if (!field_.extents.empty()) return draw_array();
  if (!singly_) return draw_names();
  for (std::size_t name = 0; name < field_.variables.size(); ++name) {
    if (!draw_singly(name)) return false;
  }
  return true;
}

bool FieldDrawer::take_prepared() {
  std::size_t& taken = drawing_.usage.taken[field_.id];
  if (taken == (field_.is_text ? texts_.size() : numbers_.size())) return drawing_.dead_end(field_.span);
  if (!field_.extents.empty()) {  // An array of two.
    column().open_list(column().levels.size() - 1);
    column().numbers.push_back(numbers_[taken++]);
  }
  for (std::size_t name = 0; name < field_.variables.size(); ++name) {
    field_.is_text ? column(name).texts.push_back(texts_[taken++])
                   : column(name).numbers.push_back(numbers_[taken++]);
  }
  return true;
}

bool FieldDrawer::draw_singly(std::size_t name) {
  if (field_.is_text) {
    std::optional<std::string> text = draw_text(drawing_, field_, name, {.guarded = true});
    if (text) column(name).texts.push_back(std::move(*text));
    return text.has_value();
  }
  if (!evaluate_domain(drawing_, field_, name, domain_)) return false;
  std::optional<Integer> number = draw_guarded(drawing_, field_, name, domain_);
  if (!number) return false;
  drawing_.grow(1, printed_width(field_, *number));
  column(name).numbers.push_back(std::move(*number));
  return true;
}

bool FieldDrawer::draw_names() {
  if (!field_.is_text && !evaluate_domain(drawing_, field_, 0, domain_)) return false;
  if (!draw_whole_list(field_.variables.size())) return false;
  for (std::size_t name = 0; name < field_.variables.size(); ++name) {
    field_.is_text ? column(name).texts.push_back(std::move(texts_[name]))
                   : column(name).numbers.push_back(std::move(numbers_[name]));
  }
  return true;
}

/// Numbers need `domain_` to be current.
bool FieldDrawer::draw_whole_list(std::size_t count) {
  if (field_.is_text) return draw_list(drawing_, field_, count, texts_);
  if (!domain_.empty()) {
    const Interval span = domain_.span();
    const Integer likely_top = drawing_.syntax.variables[field_.variables[0]].is_shape
                                   ? span.nearest(span.low + drawing_.steps())
                                   : span.high;
    drawing_.grow(count, std::max(printed_width(field_, span.low), printed_width(field_, likely_top)));
  }
  return draw_list(drawing_, field_, domain_, count, numbers_);
}

bool FieldDrawer::spend() {
  const Syntax& syntax = drawing_.syntax;
  for (std::size_t name = 0; name < field_.totals.size(); ++name) {
    Integer& allowance = drawing_.usage.allowances[field_.totals[name]];
    const Variable& variable = syntax.variables[field_.variables[name]];
    if (field_.traits.total_of) {
      allowance -= evaluate(*field_.traits.total_of, drawing_.values);
    } else {
      const Column& values = column(name);
      const Slice drawn = values.values(variable.depth, values.size_at(variable.depth) - 1);
      for (std::size_t at = drawn.begin; at < drawn.end; ++at)
        allowance -= field_.is_text ? Integer(values.texts[at].size()) : values.numbers[at];
    }
    if (allowance < 0) return drawing_.dead_end(field_.traits.span(Trait::total));
  }
  return true;
}

}  // namespace judge::input
