#include "commands/profile/collisions.hpp"

#include <algorithm>

namespace judge::commands::profile {
namespace {

/// The least number from `low` on that leaves this remainder.
std::int64_t first_key(std::int64_t low, std::int64_t remainder, std::int64_t modulus) {
  return low + (remainder - low % modulus + modulus) % modulus;
}

/// An open-addressed table of CPython has `slots` slots while it holds more than `above` keys, up to `most`.
struct TableSize {
  std::int64_t slots = 0;
  std::size_t above = 0;
  std::size_t most = 0;
};

Collision probing_collision(std::string table, const std::vector<TableSize>& sizes, std::int64_t neighbours,
                            const KeySpace& space) {
  // The cost is the length of the path times the keys that are left to walk it.
  TableSize chosen;
  std::size_t length = 0;
  for (const TableSize& size : sizes) {
    const std::size_t keys = std::clamp(space.count / 2, size.above + 1, size.most);
    const bool fits = keys < space.count && 2 * size.slots <= space.high - space.low;
    if (!fits || keys * (space.count - keys) <= length * (space.count - length)) continue;
    chosen = size;
    length = keys;
  }
  Collision collision{std::move(table), {}, 0};
  if (length == 0) return collision;

  const std::int64_t victim = first_key(space.low, 0, chosen.slots) + chosen.slots;
  std::vector<bool> taken(static_cast<std::size_t>(chosen.slots));
  for (std::int64_t slot = 0, perturbation = victim; collision.keys.size() + 1 < length;) {
    const std::int64_t last = slot + neighbours < chosen.slots ? slot + neighbours : slot;
    for (std::int64_t tried = slot; tried <= last && collision.keys.size() + 1 < length; ++tried) {
      if (!taken[static_cast<std::size_t>(tried)])
        collision.keys.push_back(first_key(space.low, tried, chosen.slots));
      taken[static_cast<std::size_t>(tried)] = true;
    }
    perturbation >>= 5;
    slot = (5 * slot + 1 + perturbation % chosen.slots) % chosen.slots;
  }
  collision.costly_from = collision.keys.size();
  collision.keys.push_back(victim);
  return collision;
}

}  // namespace

Collision chained_collision(std::string table, const std::vector<Rehash>& rehashes, const KeySpace& space) {
  // The cost is the length of the chain times the keys that arrive once the table has the right size.
  Rehash chosen;
  std::size_t length = 0;
  std::size_t highest_cost = 0;
  for (const Rehash& rehash : rehashes) {
    const auto room = std::min(rehash.buckets, (space.high - space.low) / rehash.buckets);
    const std::size_t chain = std::min(static_cast<std::size_t>(room), space.count);
    const bool fits =
        rehash.keys < space.count && static_cast<std::int64_t>(rehash.keys) < space.high - space.low;
    if (!fits || chain * (space.count - rehash.keys) <= highest_cost) continue;
    highest_cost = chain * (space.count - rehash.keys);
    chosen = rehash;
    length = chain;
  }

  // If the range has too few keys for one bucket, others bring the table to its size.
  Collision collision{std::move(table), {}, 0};
  for (std::int64_t key = space.low; collision.keys.size() + length < chosen.keys; ++key) {
    if ((key - space.low) % chosen.buckets != 0) collision.keys.push_back(key);
  }
  collision.costly_from = collision.keys.size();
  for (std::size_t index = 0; index < length; ++index) {
    collision.keys.push_back(space.low + static_cast<std::int64_t>(index) * chosen.buckets);
  }
  return collision;
}

Collision python_dict_collision(const KeySpace& space) {
  std::vector<TableSize> sizes;
  for (std::size_t slots = 16; slots < 4 * space.count; slots *= 2) {
    sizes.push_back({static_cast<std::int64_t>(slots), slots / 3, 2 * slots / 3});
  }
  return probing_collision("Python's dict", sizes, 0, space);
}

Collision python_set_collision(const KeySpace& space) {
  std::vector<TableSize> sizes;
  for (std::size_t slots = 32, above = 4; above < space.count; slots *= above < 50'000 ? 4 : 2) {
    sizes.push_back({static_cast<std::int64_t>(slots), above, (3 * (slots - 1) - 1) / 5});
    above = sizes.back().most;
  }
  return probing_collision("Python's set", sizes, 9, space);
}

}  // namespace judge::commands::profile
