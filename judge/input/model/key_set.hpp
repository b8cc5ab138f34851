#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/hash.hpp"
#include "input/model/integer.hpp"

namespace judge::input {

/// Tells whether something was seen before. Flat, so that millions of keys and millions of tiny sets are both
/// cheap. Texts and very large numbers are known by a 128-bit hash.
class KeySet {
 public:
  void clear();

  // Each returns whether the key is new.
  bool insert(std::uint64_t first, std::uint64_t second);
  bool insert(std::string_view text);
  bool insert(const Integer& number) {
    return number.is_small() ? insert(0, number.small()) : insert(std::string_view(to_string(number)));
  }

 private:
  std::uint32_t& slot_for(const Hash& key);

  std::vector<Hash> keys_;
  std::vector<std::uint32_t> slots_;  ///< Open addressing: 0, or one more than a position in `keys_`.
};

}  // namespace judge::input
