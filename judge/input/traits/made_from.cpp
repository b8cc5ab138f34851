#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "input/model/evaluate.hpp"
#include "input/solve/list_guards.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

/// The numbers of the list that the trait names, or the codes of that text's characters.
std::vector<Integer> source_of(const TraitUse& use) {
  const Expr& source = use.trait.argument.low;
  if (source.type.is_text) {
    const std::string_view text = evaluate_text(source, use.values);
    return {text.begin(), text.end()};
  }
  const Place place = locate(source, use.values);
  const Slice slice = values_at(place, use.values);
  const Integer* numbers = use.values.columns[place.variable].numbers.data();
  return {numbers + slice.begin, numbers + slice.end};
}

/// In the terms of the list, and without what its range does not allow.
std::vector<Integer> usable_source(const TraitList& edited) {
  std::vector<Integer> source = source_of(edited);
  for (Integer& value : source) {
    if (edited.field.is_text) value = edited.characters.find(static_cast<char>(value.small()));
  }
  std::erase_if(source, [&](const Integer& value) { return !edited.domain.contains(value); });
  return source;
}

std::optional<std::string> subset_fault(const TraitUse& use, const std::vector<Integer>& list) {
  std::map<Integer, std::int64_t> left;
  for (const Integer& value : source_of(use)) ++left[value];
  for (std::size_t at = 0; at < list.size(); ++at) {
    if (--left[list[at]] < 0)
      return fmt::format("is no subset: nothing is left to match its element {}", at + 1);
  }
  return std::nullopt;
}

void fit_subset(const TraitList& drawn, Random& random) {
  std::vector<Integer> source = usable_source(drawn);
  if (drawn.traits.bars_ties()) {
    std::sort(source.begin(), source.end());
    source.erase(std::unique(source.begin(), source.end()), source.end());
  }
  if (source.size() < drawn.list.size()) return;
  if (random.one_in(4)) {
    const std::size_t first = random.below(source.size());
    if (!source.empty()) std::swap(source[first], source[random.below(source.size())]);
  } else {
    random.shuffle(source);
  }
  std::copy_n(source.begin(), drawn.list.size(), drawn.list.begin());
}

void repair_subset(const TraitList& edited) {
  std::map<Integer, std::int64_t> left;
  for (const Integer& value : usable_source(edited)) ++left[value];
  std::vector<Integer*> unmatched;
  for (Integer& value : edited.list) {
    if (--left[value] < 0) unmatched.push_back(&value);
  }
  std::size_t next = 0;
  for (auto& [value, times] : left) {
    for (; times > 0 && next < unmatched.size(); --times) *unmatched[next++] = value;
  }
}

std::optional<std::string> subsequence_fault(const TraitUse& use, const std::vector<Integer>& list) {
  std::size_t matched = 0;
  for (const Integer& value : source_of(use))
    matched += matched < list.size() && list[matched] == value ? 1 : 0;
  if (matched == list.size()) return std::nullopt;
  return fmt::format("is no subsequence: nothing is left to match its element {}", matched + 1);
}

void fit_subsequence(const TraitList& drawn, Random& random) {
  const std::vector<Integer> source = usable_source(drawn);
  const std::size_t length = drawn.list.size();
  if (source.size() < length) return;
  std::vector<std::size_t> kept(source.size());
  std::iota(kept.begin(), kept.end(), 0);
  if (random.one_in(4)) {
    std::iota(kept.begin(), kept.end(), random.below(source.size() - length + 1));
  } else {
    random.shuffle(kept);
  }
  kept.resize(length);
  std::sort(kept.begin(), kept.end());
  for (std::size_t at = 0; at < length; ++at) drawn.list[at] = source[kept[at]];
}

/// Keeps each element whose match leaves room for the rest.
void repair_subsequence(const TraitList& edited) {
  const std::vector<Integer> source = usable_source(edited);
  std::vector<Integer>& list = edited.list;
  if (source.size() < list.size()) return;
  std::map<Integer, std::vector<std::size_t>> places;
  for (std::size_t at = 0; at < source.size(); ++at) places[source[at]].push_back(at);
  for (std::size_t at = 0, next = 0; at < list.size(); ++at) {
    const std::vector<std::size_t>& equal = places[list[at]];
    const auto match = std::lower_bound(equal.begin(), equal.end(), next);
    if (match != equal.end() && source.size() - *match >= list.size() - at) next = *match;
    list[at] = source[next++];
  }
}

std::size_t common_start(const std::vector<Integer>& a, const std::vector<Integer>& b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

std::optional<std::string> edit_fault(const TraitUse& use, const std::vector<Integer>& list) {
  const std::vector<Integer> source = source_of(use);
  const std::size_t common_end =
      std::mismatch(list.rbegin(), list.rend(), source.rbegin(), source.rend()).first - list.rbegin();
  const std::size_t longer = std::max(list.size(), source.size());
  if (longer <= std::min(list.size(), source.size()) + 1 &&
      common_start(list, source) + common_end + 1 >= longer)
    return std::nullopt;
  return "needs more than one insertion, deletion or replacement, expected at most one";
}

/// The source, with the one edit that the length of the list calls for.
void edit_at(const TraitList& edited, const std::vector<Integer>& source, std::size_t place) {
  std::vector<Integer>& list = edited.list;
  if (list.size() > source.size() + 1 || source.size() > list.size() + 1) return;
  for (std::size_t at = 0; at < list.size(); ++at) {
    if (at < place) list[at] = source[at];
    if (at > place || (at == place && list.size() < source.size()))
      list[at] = source[at + source.size() - list.size()];
  }
}

void fit_edit(const TraitList& drawn, Random& random) {
  const std::vector<Integer> source = usable_source(drawn);
  edit_at(drawn, source, random.below(std::max(source.size(), drawn.list.size())));
}

void repair_edit(const TraitList& edited) {
  const std::vector<Integer> source = usable_source(edited);
  edit_at(edited, source, common_start(edited.list, source));
}

void guard_length(ListGuards& list, const WrittenTrait& trait) {
  list.need(trait, at_most(list.fewest, operation(Op::len, {trait.argument.low})),
            "no more elements than that has");
}

void guard_edit(ListGuards& list, const WrittenTrait& trait) {
  const Expr length = operation(Op::len, {trait.argument.low});
  list.need(trait,
            all_of({at_most(list.fewest, length + constant(1)), at_most(length, list.most + constant(1))}),
            "lengths that differ by at most one");
}

}  // namespace

extern const TraitKind subset_trait{.words = "subset of",
                                    .stands_on = on::numbers | on::characters,
                                    .argument = TraitKind::Argument::list,
                                    .check = make_check<WholeListCheck<subset_fault>>,
                                    .fit = fit_subset,
                                    .repair = repair_subset,
                                    .guard = guard_length,
                                    .python = "not Counter({list}) - Counter({low})"};
extern const TraitKind subsequence_trait{.words = "subsequence of",
                                         .stands_on = on::numbers | on::characters,
                                         .argument = TraitKind::Argument::list,
                                         .check = make_check<WholeListCheck<subsequence_fault>>,
                                         .fit = fit_subsequence,
                                         .repair = repair_subsequence,
                                         .guard = guard_length,
                                         .python = "subsequence({list}, {low})"};
extern const TraitKind edit_trait{.words = "edit of",
                                  .stands_on = on::numbers | on::characters,
                                  .argument = TraitKind::Argument::list,
                                  .check = make_check<WholeListCheck<edit_fault>>,
                                  .fit = fit_edit,
                                  .repair = repair_edit,
                                  .guard = guard_edit,
                                  .python = "one_edit({list}, {low})"};

}  // namespace judge::input
