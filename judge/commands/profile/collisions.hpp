#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace judge::commands::profile {

/// How many keys there is room for, and the range that they must lie in.
struct KeySpace {
  std::size_t count = 0;
  std::int64_t low = 0;  ///< Not negative.
  std::int64_t high = 0;
};

/// Keys that make one kind of hash table slow.
struct Collision {
  std::string table;               ///< "unordered_map"
  std::vector<std::int64_t> keys;  ///< Distinct, and to be inserted in this order.
  std::size_t costly_from = 0;     ///< The keys from here on are those worth repeating.
};

using FindCollisions = std::function<std::vector<Collision>(const KeySpace&)>;

/// From the moment it holds `keys` keys, a chained table has this many buckets.
struct Rehash {
  std::size_t keys = 0;
  std::int64_t buckets = 0;
};

/// For a table that puts a key in bucket `key % buckets`. No keys if the space is too small.
Collision chained_collision(std::string table, const std::vector<Rehash>& rehashes, const KeySpace& space);
/// For CPython's tables: keys that fill the slots that the last key tries, in the order that it tries them.
Collision python_dict_collision(const KeySpace& space);
Collision python_set_collision(const KeySpace& space);

}  // namespace judge::commands::profile
