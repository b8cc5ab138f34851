#include "commands/profile/edits.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdlib>
#include <limits>

namespace judge::commands::profile {
namespace {

using input::Datum;

template <typename Node>
void collect_leaves(Node& datum, std::vector<Node*>& leaves) {
  if (datum.kind != Datum::Kind::list) leaves.push_back(&datum);
  for (Node& item : datum.items) collect_leaves(item, leaves);
}

template <typename Node>
std::vector<Node*> leaves_of(Node& datum) {
  std::vector<Node*> leaves;
  collect_leaves(datum, leaves);
  return leaves;
}

/// Nothing for text, reals, and integers so large that arithmetic on them might overflow.
std::optional<std::int64_t> integer_in(const Datum& leaf) {
  constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max() / 4;
  std::int64_t value = 0;
  const char* end = leaf.text.data() + leaf.text.size();
  const auto parsed = std::from_chars(leaf.text.data(), end, value);
  const bool is_integer = leaf.kind == Datum::Kind::number && parsed.ec == std::errc() && parsed.ptr == end;
  return is_integer && -largest < value && value < largest ? std::optional(value) : std::nullopt;
}

/// The values of a long random list reach nearly to the ends of its range.
KeySpace space_of(const Datum& list) {
  KeySpace space{0, std::numeric_limits<std::int64_t>::max(), 0};
  for (const Datum* leaf : leaves_of(list)) {
    ++space.count;
    const std::optional<std::int64_t> value = integer_in(*leaf);
    if (!value) continue;
    space.low = std::min(space.low, std::max<std::int64_t>(*value, 0));
    space.high = std::max(space.high, *value);
  }
  return space;
}

struct Cell {
  long double order = 0;
  std::string text;
};

void edit_cells(std::vector<Cell>& cells, std::mt19937_64& random) {
  const auto below = [&](std::size_t limit) { return static_cast<std::ptrdiff_t>(random() % limit); };
  const auto rising = [](const Cell& left, const Cell& right) { return left.order < right.order; };
  const std::size_t size = cells.size();
  // Every scale of length is as likely, from one cell to all.
  const auto length = static_cast<std::ptrdiff_t>(size >> below(std::bit_width(size)));
  const std::size_t places = size - static_cast<std::size_t>(length) + 1;
  const auto first = cells.begin() + below(places);
  const auto last = first + length;
  const auto other = cells.begin() + below(places);
  switch (below(7)) {
    case 0:
      return std::sort(first, last, rising);
    case 1:
      return std::sort(std::make_reverse_iterator(last), std::make_reverse_iterator(first), rising);
    case 2:
      return std::reverse(first, last);
    case 3:
      return std::fill(first, last, Cell(*other));
    case 4:
      return std::fill(first, last,
                       Cell(below(2) == 0 ? *std::max_element(cells.begin(), cells.end(), rising)
                                          : *std::min_element(cells.begin(), cells.end(), rising)));
    case 5:
      return std::iter_swap(first, other);
    default:
      const std::vector<Cell> copied(other, other + length);
      std::copy(copied.begin(), copied.end(), first);
  }
}

void move_number(Datum& number, std::mt19937_64& random) {
  const std::optional<std::int64_t> value = integer_in(number);
  if (!value) return;
  const auto magnitude = static_cast<std::uint64_t>(std::abs(*value)) + 1;
  const auto step =
      static_cast<std::int64_t>(1 + random() % (magnitude >> random() % std::bit_width(magnitude)));
  number.text = std::to_string(random() % 2 == 0 ? *value + step : *value - step);
}

}  // namespace

std::optional<KeyLists> key_lists_in(const input::Data& data) {
  constexpr std::int64_t fewest_worth_colliding = 100;
  std::vector<std::pair<std::string, KeySpace>> lists;
  std::int64_t widest = 0;
  for (const auto& [name, datum] : data) {
    const KeySpace space = space_of(datum);
    if (std::min(static_cast<std::int64_t>(space.count), space.high - space.low) < fewest_worth_colliding)
      continue;
    lists.emplace_back(name, space);
    widest = std::max(widest, space.high - space.low);
  }
  if (lists.empty()) return std::nullopt;

  KeyLists found{{}, {0, 0, std::numeric_limits<std::int64_t>::max()}};
  for (const auto& [name, space] : lists) {
    if (space.high - space.low < widest - widest / 8) continue;
    found.names.push_back(name);
    found.space = {std::max(found.space.count, space.count), std::max(found.space.low, space.low),
                   std::min(found.space.high, space.high)};
  }
  return found.space.low < found.space.high ? std::optional(found) : std::nullopt;
}

input::Data with_keys(input::Data data, const KeyLists& lists, const Collision& collision, KeyLayout layout) {
  const std::vector<std::int64_t>& keys = collision.keys;
  for (const std::string& name : lists.names) {
    const std::vector<Datum*> leaves = leaves_of(data.at(name));
    std::vector<std::int64_t> values = keys;
    for (std::size_t index = keys.size(); index < leaves.size(); ++index) {
      const std::int64_t again = keys[collision.costly_from + index % (keys.size() - collision.costly_from)];
      values.push_back(layout.repeat ? again : integer_in(*leaves[index]).value_or(again));
    }
    values.resize(leaves.size());
    if (layout.sort) std::sort(values.begin(), values.end());
    for (std::size_t index = 0; index < leaves.size(); ++index)
      leaves[index]->text = std::to_string(values[index]);
  }
  return data;
}

void edit_at_random(Datum& variable, std::mt19937_64& random) {
  const std::vector<Datum*> leaves = leaves_of(variable);
  if (leaves.empty()) return;
  const bool is_text = leaves.front()->kind == Datum::Kind::text;
  if (!is_text && (leaves.size() == 1 || random() % 8 == 0)) {
    return move_number(*leaves[random() % leaves.size()], random);
  }

  std::vector<Cell> cells;
  for (const Datum* leaf : leaves) {
    if (!is_text) cells.push_back({std::strtold(leaf->text.c_str(), nullptr), leaf->text});
    for (std::size_t at = 0; is_text && at < leaf->text.size(); ++at) {
      cells.push_back({static_cast<long double>(leaf->text[at]), leaf->text.substr(at, 1)});
    }
  }
  if (cells.empty()) return;
  edit_cells(cells, random);
  auto cell = cells.begin();
  for (Datum* leaf : leaves) {
    const std::size_t count = is_text ? leaf->text.size() : 1;
    leaf->text.clear();
    for (std::size_t taken = 0; taken < count; ++taken) leaf->text += (cell++)->text;
  }
}

}  // namespace judge::commands::profile
