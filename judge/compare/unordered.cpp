#include "compare/unordered.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <set>
#include <tuple>
#include <vector>

#include "base/text.hpp"
#include "compare/ordered.hpp"
#include "compare/token.hpp"

namespace judge::compare {
namespace {

// Items that match have the same `words`, and their `numbers` lie within the expected one's `reach`.
struct Item {
  std::string_view text;
  std::uint64_t words = 0;  // A hash of all that is compared as text.
  double numbers = 0;       // A weighted sum of the rest.
  double reach = 0;

  bool operator<(const Item& other) const {
    return std::tie(words, numbers) < std::tie(other.words, other.numbers);
  }
};

Item summarise(std::string_view text, const Rules& rules) {
  constexpr double largest = 1e150;  // Keeps the sums finite.
  constexpr std::hash<std::string_view> hash;
  Item item{text};
  Cursor cursor(text);
  double weight = 1;
  while (!cursor.at_end()) {
    const std::string_view gap = cursor.take_gap();
    const std::string_view token = cursor.take_token();
    item.words = (std::rotl(item.words, 29) + hash(gap)) * 0x9E3779B97F4A7C15;
    const auto number = rules.tolerance ? read_number(token) : std::nullopt;
    if (number) {
      const double value = std::clamp(*number, -largest, largest);
      item.numbers += weight * value;
      item.reach += weight * (rules.tolerance->relative * 1.01 + 1e-12) * std::max(1.0, std::abs(value));
      weight = 1 + std::fmod(weight * 2.718281828, 1.0);
    } else if (rules.tolerance && is_integer(token)) {  // Too large for a double, and may have leading zeros.
      item.words += token.back();
    } else {
      item.words += rules.ignore_case ? hash(to_lower(token)) : hash(token);
    }
  }
  return item;
}

std::vector<Item> sorted_items(std::string_view text, Unit unit, const Rules& rules) {
  const Blanks blanks(rules.page_breaks_are_blank);
  std::vector<Item> items;
  for (Cursor cursor(text); !cursor.at_end();) {
    std::string_view item = unit == Unit::line ? cursor.take_line().rest() : cursor.take_token(blanks);
    while (!item.empty() && blanks.contain(item.back())) item.remove_suffix(1);
    if (!item.empty()) items.push_back(summarise(item, rules));
  }
  std::stable_sort(items.begin(), items.end());
  return items;
}

// A maximum matching. Under a tolerance, pairing in sorted order can give an item the only partner that
// another could have had, so those left over then look for a chain of exchanges.
class Pairing {
 public:
  Pairing(std::vector<Item> wanted, std::vector<Item> given, const Rules& rules)
      : rules_(rules),
        wanted_(std::move(wanted)),
        given_(std::move(given)),
        given_for_(wanted_.size(), nobody),
        wanted_for_(given_.size(), nobody) {
    pair_in_order();
    if (rules.tolerance) pair_by_exchanges();
  }

  Leftovers leftovers() const {
    return {first_single(wanted_, given_for_), first_single(given_, wanted_for_)};
  }

 private:
  static constexpr std::size_t nobody = SIZE_MAX;

  static std::string_view first_single(const std::vector<Item>& items,
                                       const std::vector<std::size_t>& partners) {
    std::string_view first;
    for (std::size_t index = 0; index < items.size(); ++index) {
      const std::string_view text = items[index].text;
      if (partners[index] == nobody && (first.empty() || text.data() < first.data())) first = text;
    }
    return first;
  }

  bool match(std::size_t wanted, std::size_t given) const {
    const Item& left = wanted_[wanted];
    const Item& right = given_[given];
    return left.words == right.words &&
           (left.text == right.text || !first_mismatch(Cursor(left.text), Cursor(right.text), rules_));
  }

  void pair_up(std::size_t wanted, std::size_t given) {
    given_for_[wanted] = given;
    wanted_for_[given] = wanted;
  }

  void pair_in_order() {
    for (std::size_t wanted = 0, given = 0; wanted < wanted_.size() && given < given_.size();) {
      if (match(wanted, given)) {
        pair_up(wanted++, given++);
      } else {
        ++(wanted_[wanted] < given_[given] ? wanted : given);
      }
    }
  }

  // Visits the unvisited partners of `wanted`, and returns the first that is free.
  std::size_t visit_partners(std::size_t wanted, std::vector<std::size_t>& visited) {
    const Item& item = wanted_[wanted];
    const Item low{{}, item.words, item.numbers - item.reach};
    const Item high{{}, item.words, item.numbers + item.reach};
    const auto first = std::lower_bound(given_.begin(), given_.end(), low) - given_.begin();
    for (auto given = unvisited_.lower_bound(first); given != unvisited_.end() && !(high < given_[*given]);) {
      if (!match(wanted, *given)) {
        ++given;
        continue;
      }
      reached_from_[*given] = wanted;
      if (wanted_for_[*given] == nobody) return *given;
      visited.push_back(*given);
      given = unvisited_.erase(given);
    }
    return nobody;
  }

  void find_partner(std::size_t wanted) {
    std::vector<std::size_t> visited;
    std::size_t free = visit_partners(wanted, visited);
    for (std::size_t next = 0; free == nobody && next < visited.size(); ++next) {
      free = visit_partners(wanted_for_[visited[next]], visited);
    }
    if (free == nobody) return;  // What a failed search visited can never help another, so it stays visited.
    unvisited_.insert(visited.begin(), visited.end());
    while (free != nobody) {
      const std::size_t taker = reached_from_[free];
      const std::size_t freed = given_for_[taker];
      pair_up(taker, free);
      free = freed;
    }
  }

  void pair_by_exchanges() {
    if (std::find(given_for_.begin(), given_for_.end(), nobody) == given_for_.end()) return;
    reached_from_.resize(given_.size());
    for (std::size_t given = 0; given < given_.size(); ++given) unvisited_.insert(unvisited_.end(), given);
    for (std::size_t wanted = 0; wanted < wanted_.size(); ++wanted) {
      if (given_for_[wanted] == nobody) find_partner(wanted);
    }
  }

  Rules rules_;
  std::vector<Item> wanted_;
  std::vector<Item> given_;
  std::vector<std::size_t> given_for_;
  std::vector<std::size_t> wanted_for_;
  std::vector<std::size_t> reached_from_;
  std::set<std::size_t> unvisited_;
};

}  // namespace

std::optional<Leftovers> pair_off(std::string_view expected, std::string_view actual, Unit unit,
                                  const Rules& rules) {
  const Leftovers left =
      Pairing(sorted_items(expected, unit, rules), sorted_items(actual, unit, rules), rules).leftovers();
  if (left.missing.empty() && left.surplus.empty()) return std::nullopt;
  return left;
}

}  // namespace judge::compare
