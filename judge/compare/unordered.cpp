#include "compare/unordered.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>
#include <tuple>
#include <vector>

#include "base/deadline.hpp"
#include "base/text.hpp"
#include "compare/ordered.hpp"
#include "compare/point_tree.hpp"
#include "compare/token.hpp"

namespace judge::compare {
namespace {

constexpr std::size_t nobody = SIZE_MAX;

// Items that match have the same `words`, and their `numbers` are close.
struct Item {
  std::string_view text;
  std::uint64_t words = 0;       // A hash of all that is compared as text.
  double numbers = 0;            // A weighted sum of the rest.
  std::size_t partner = nobody;  // Its place among the other text's items with these words.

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
      item.numbers += weight * std::clamp(*number, -largest, largest);
      weight = 1 + std::fmod(weight * 2.718281828, 1.0);
    } else if (rules.tolerance && is_integer(token)) {  // Too large for a double, and may have leading zeros.
      item.words += hash(token.substr(token.find_first_not_of("+-0"))) + (token[0] == '-' ? 1 : 0);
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

// A maximum matching of items with the same words.
class Pairing {
 public:
  Pairing(std::span<Item> wanted, std::span<Item> given, const Rules& rules)
      : rules_(rules), wanted_(wanted), given_(given) {}

  void pair_all() {
    std::size_t pairs = 0;
    for (std::size_t wanted = 0, given = 0; wanted < wanted_.size() && given < given_.size();) {
      if (match(wanted, given)) {
        pair_up(wanted++, given++);
        ++pairs;
      } else {
        ++(wanted_[wanted] < given_[given] ? wanted : given);
      }
    }
    // Sorted order can give an item the only partner that another could have had.
    if (rules_.tolerance && pairs < std::min(wanted_.size(), given_.size())) pair_as_points();
  }

 private:
  bool match(std::size_t wanted, std::size_t given) const {
    const std::string_view left = wanted_[wanted].text;
    const std::string_view right = given_[given].text;
    return left == right || !first_mismatch(Cursor(left), Cursor(right), rules_);
  }

  void pair_up(std::size_t wanted, std::size_t given) {
    wanted_[wanted].partner = given;
    given_[given].partner = wanted;
  }

  template <typename Visit>
  static void for_each_number(const Item& item, Visit visit) {
    Cursor cursor(item.text);
    std::size_t column = 0;
    for (std::string_view token; !(token = cursor.take_token()).empty();) {
      if (const auto number = read_number(token)) visit(column++, *number, is_integer(token));
    }
  }

  void read_points() {
    for_each_number(wanted_[0], [&](std::size_t column, double, bool) { dimensions_ = column + 1; });
    std::vector<double> points(given_.size() * dimensions_);
    std::vector<bool> holds_reals(dimensions_);
    for (std::size_t given = 0; given < given_.size(); ++given) {
      for_each_number(given_[given], [&](std::size_t column, double value, bool whole) {
        if (column >= dimensions_) return;
        points[given * dimensions_ + column] = value;
        if (!whole) holds_reals[column] = true;
      });
    }
    tree_.emplace(std::move(points), dimensions_);
    centres_.resize(wanted_.size() * dimensions_);
    radii_.resize(centres_.size());
    const double tolerance =
        std::max(rules_.tolerance->absolute, rules_.tolerance->relative) * (1 + 1e-9) + 1e-14;
    for (std::size_t wanted = 0; wanted < wanted_.size(); ++wanted) {
      for_each_number(wanted_[wanted], [&](std::size_t column, double value, bool whole) {
        if (column >= dimensions_) return;
        const bool is_exact = whole && !holds_reals[column] && rules_.dialect == Dialect::native;
        centres_[wanted * dimensions_ + column] = value;
        radii_[wanted * dimensions_ + column] = is_exact ? 0 : tolerance * std::max(1.0, std::abs(value));
      });
    }
  }

  /// Removes a partner for `wanted` from the subset, if it holds one.
  std::optional<std::size_t> take_partner(PointTree::Subset& subset, std::size_t wanted) const {
    Deadline::throw_if_passed();
    const auto found =
        tree_->find(subset, {{&centres_[wanted * dimensions_], dimensions_},
                             {&radii_[wanted * dimensions_], dimensions_},
                             [this, wanted](std::size_t given) { return match(wanted, given); }});
    if (found) tree_->remove(subset, *found);
    return found;
  }

  // Searches depth first for a chain of exchanges that ends in a single item.
  bool exchange_for(std::size_t wanted, PointTree::Subset& single, PointTree::Subset& unvisited) {
    std::vector<std::size_t> chain = {wanted};
    std::optional<std::size_t> found = take_partner(single, wanted);
    while (!found && !chain.empty()) {
      const std::optional<std::size_t> taken = take_partner(unvisited, chain.back());
      if (!taken) {
        chain.pop_back();
        continue;
      }
      chain.push_back(given_[*taken].partner);
      found = take_partner(single, chain.back());
    }
    for (; !chain.empty(); chain.pop_back()) {
      const std::size_t freed = wanted_[chain.back()].partner;
      pair_up(chain.back(), *found);
      found = freed;
    }
    return found.has_value();
  }

  // The method of Pothen and Fan: a round visits each item at most once, and few rounds are needed.
  void pair_as_points() {
    read_points();
    // With several numbers to an item, neighbours in sorted order make poor pairs.
    for (const std::span<Item> items : {wanted_, given_}) {
      for (Item& item : items) item.partner = dimensions_ > 1 ? nobody : item.partner;
    }
    PointTree::Subset single = tree_->all();
    for (std::size_t given = 0; given < given_.size(); ++given) {
      if (given_[given].partner != nobody) tree_->remove(single, given);
    }
    PointTree::Subset unvisited(single.size());  // So the first round makes no exchanges.
    for (bool first = true, gained = true; gained; first = false, unvisited = tree_->all()) {
      gained = first;
      for (std::size_t wanted = 0; wanted < wanted_.size(); ++wanted) {
        if (wanted_[wanted].partner == nobody) gained |= exchange_for(wanted, single, unvisited);
      }
    }
  }

  const Rules& rules_;
  std::span<Item> wanted_;
  std::span<Item> given_;
  std::size_t dimensions_ = 1;
  std::optional<PointTree> tree_;  // Of the given items.
  std::vector<double> centres_;    // Of the wanted ones.
  std::vector<double> radii_;
};

std::span<Item> take_items_with(std::uint64_t words, std::span<Item>& items) {
  const auto end = std::ranges::find_if(items, [&](const Item& item) { return item.words != words; });
  const std::span<Item> taken = items.first(static_cast<std::size_t>(end - items.begin()));
  items = items.subspan(taken.size());
  return taken;
}

std::string_view first_single(const std::vector<Item>& items) {
  std::string_view first;
  for (const Item& item : items) {
    if (item.partner == nobody && (first.empty() || item.text.data() < first.data())) first = item.text;
  }
  return first;
}

}  // namespace

std::optional<Leftovers> pair_off(std::string_view expected, std::string_view actual, Unit unit,
                                  const Rules& rules) {
  std::vector<Item> all_wanted = sorted_items(expected, unit, rules);
  std::vector<Item> all_given = sorted_items(actual, unit, rules);
  for (std::span<Item> wanted = all_wanted, given = all_given; !wanted.empty() && !given.empty();) {
    const std::uint64_t words = std::min(wanted[0].words, given[0].words);
    Pairing(take_items_with(words, wanted), take_items_with(words, given), rules).pair_all();
  }
  const Leftovers left{first_single(all_wanted), first_single(all_given)};
  if (left.missing.empty() && left.surplus.empty()) return std::nullopt;
  return left;
}

}  // namespace judge::compare
