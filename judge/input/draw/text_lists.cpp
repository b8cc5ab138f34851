#include <algorithm>
#include <utility>

#include "input/draw/arrange.hpp"
#include "input/draw/lists.hpp"
#include "input/draw/texts.hpp"
#include "input/model/evaluate.hpp"
#include "input/traits/sorted.hpp"

namespace judge::input {
namespace {

Integer shortest_length(const Drawing& drawing, const Field& field) {
  Interval lengths{0, -1};
  for (const Option& option : field.options) lengths = hull(lengths, lengths_of(option, drawing.values));
  return lengths.low;
}

/// Draws again whatever fails or repeats. Filling a list with all the texts there are takes n ln n draws.
bool fill_with_texts(Drawing& drawing, const Field& field, std::size_t count, bool distinct,
                     std::vector<std::string>& list) {
  const int outer_retries = drawing.retries;
  const Progress outer_progress = drawing.progress;
  const Integer* allowance = allowance_for_list(drawing, field);
  const Integer shortest = allowance ? shortest_length(drawing, field) : Integer();
  Integer spare = allowance ? *allowance - shortest * count : Integer();
  drawing.seen.clear();
  list.clear();
  for (std::size_t misses = 0; list.size() < count && misses < 100 + 20 * list.size();) {
    if (field.list != ListKind::names) drawing.progress = {list.size(), count};
    const std::int64_t bytes = drawing.usage.bytes;
    const std::size_t name = field.list == ListKind::names ? list.size() : 0;
    std::optional<std::string> text =
        draw_text(drawing, field, name, {allowance ? std::optional(shortest + spare) : std::nullopt});
    if (text && (!distinct || drawing.seen.insert(*text))) {
      spare -= text->size() - shortest;
      list.push_back(std::move(*text));
      drawing.retries = outer_retries;
    } else {
      drawing.usage.bytes = bytes;
      drawing.retries = std::min(drawing.retries + 1, 20);
      ++misses;
    }
  }
  drawing.retries = outer_retries;
  drawing.progress = outer_progress;
  return list.size() == count;
}

}  // namespace

bool draw_list(Drawing& drawing, const Field& field, std::size_t count, std::vector<std::string>& list) {
  const Traits& traits = field.traits;
  const bool has_extreme = traits.has(Trait::unique_max) || traits.has(Trait::unique_min);
  const bool may_fall_short =
      field.list == ListKind::repetitions &&
      (field.in_alternative || drawing.syntax.blocks[*field.block].traits.has(Trait::until));
  const bool filled = fill_with_texts(drawing, field, count, traits.bars_ties(), list);
  if (!filled && !may_fall_short) return drawing.dead_end(field.span);
  if (field.list != ListKind::names) {
    arrange(list, drawing.modes_of(field).order, !traits.bars_ties() && !has_extreme && field.totals.empty(),
            drawing.random);
  }
  sort_as_required(list, traits);
  if (!has_extreme || meets_list_traits(drawing, field, list)) return true;
  if (!fill_with_texts(drawing, field, count, true, list)) return drawing.dead_end(field.span);
  sort_as_required(list, traits);
  return true;
}

}  // namespace judge::input
