#include "input/model/list_summary.hpp"

#include <algorithm>
#include <memory>
#include <numeric>

namespace judge::input {
namespace {

/// So that sum(a[1..i]) for each i in turn takes linear time.
void extend(ListSummary& summary, const Column& column, std::size_t end) {
  for (std::size_t at = summary.slice.end; at < end && column.texts.empty(); ++at) {
    const Integer& number = column.numbers[at];
    if (summary.sum) *summary.sum += number;
    if (summary.extremes) summary.extremes = hull(*summary.extremes, {number, number});
  }
  for (std::size_t at = summary.slice.end; at < end && !summary.tally.empty(); ++at)
    ++summary.tally[column.at(at)];
  summary = {.slice = {summary.slice.begin, end},
             .sum = std::move(summary.sum),
             .extremes = std::move(summary.extremes),
             .tally = std::move(summary.tally)};
}

ListSummary& summary_of(const Column& column, Slice slice) {
  const ListSummary* kept = column.summary.get();
  if (kept && column.summary.use_count() == 1 && kept->slice.begin == slice.begin &&
      kept->slice.end < slice.end)
    extend(*column.summary, column, slice.end);
  // Copies of a column share the pointer, and may since have grown apart.
  if (!kept || column.summary.use_count() > 1 || kept->slice.begin != slice.begin ||
      kept->slice.end != slice.end) {
    column.summary = std::make_shared<ListSummary>(ListSummary{.slice = slice});
  }
  return *column.summary;
}

template <typename Element, typename Wanted>
std::size_t look_up(const std::vector<Element>& all, ListSummary& summary, std::vector<Element>& sorted,
                    const Wanted& wanted) {
  constexpr std::size_t scans_before_sorting = 8;
  const auto begin = all.begin() + summary.slice.begin;
  const auto end = all.begin() + summary.slice.end;
  if (++summary.lookups <= scans_before_sorting) return std::count(begin, end, wanted);
  if (sorted.empty()) {
    sorted.assign(begin, end);
    std::sort(sorted.begin(), sorted.end());
  }
  const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), wanted);
  return last - first;
}

/// The summary, if a change at that position affects it, less what cannot be updated.
ListSummary* summary_to_update(Column& column, std::size_t position) {
  if (column.summary.use_count() > 1) column.summary.reset();
  ListSummary* summary = column.summary.get();
  if (!summary || position < summary->slice.begin || position >= summary->slice.end) return nullptr;
  *summary = {.slice = summary->slice, .sum = summary->sum, .characters = std::move(summary->characters)};
  return summary;
}

}  // namespace

Integer sum_of(const Column& column, Slice slice) {
  std::optional<Integer>& sum = summary_of(column, slice).sum;
  const auto all = column.numbers.begin();
  if (!sum) sum = std::accumulate(all + slice.begin, all + slice.end, Integer());
  return *sum;
}

Interval extremes_of(const Column& column, Slice slice) {
  std::optional<Interval>& extremes = summary_of(column, slice).extremes;
  if (!extremes) {
    const auto all = column.numbers.begin();
    const auto [low, high] = std::minmax_element(all + slice.begin, all + slice.end);
    extremes = Interval{*low, *high};
  }
  return *extremes;
}

std::size_t occurrences(const Column& column, Slice slice, const Integer& number) {
  ListSummary& summary = summary_of(column, slice);
  return look_up(column.numbers, summary, summary.sorted_numbers, number);
}

std::size_t occurrences(const Column& column, Slice slice, std::string_view text) {
  ListSummary& summary = summary_of(column, slice);
  return look_up(column.texts, summary, summary.sorted_texts, text);
}

std::size_t character_occurrences(const Column& column, Slice slice, char character) {
  std::vector<std::size_t>& counts = summary_of(column, slice).characters;
  if (counts.empty()) {
    counts.resize(256);
    for (std::size_t at = slice.begin; at < slice.end; ++at) {
      for (const unsigned char byte : column.texts[at]) ++counts[byte];
    }
  }
  return counts[static_cast<unsigned char>(character)];
}

const Tally& tally_of(const Column& column, Slice slice) {
  Tally& tally = summary_of(column, slice).tally;
  if (!tally.empty()) return tally;
  for (std::size_t at = slice.begin; at < slice.end; ++at) ++tally[column.at(at)];
  return tally;
}

void replace_number(Column& column, std::size_t position, Integer number) {
  ListSummary* summary = summary_to_update(column, position);
  if (summary && summary->sum) *summary->sum += number - column.numbers[position];
  column.numbers[position] = std::move(number);
}

void replace_character(Column& column, std::size_t position, std::size_t offset, char character) {
  ListSummary* summary = summary_to_update(column, position);
  char& old = column.texts[position][offset];
  if (summary && !summary->characters.empty()) {
    --summary->characters[static_cast<unsigned char>(old)];
    ++summary->characters[static_cast<unsigned char>(character)];
  }
  old = character;
}

}  // namespace judge::input
