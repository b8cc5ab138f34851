#include "input/model/key_set.hpp"

#include <algorithm>
#include <bit>

namespace judge::input {

void KeySet::clear() {
  keys_.clear();
  slots_.clear();
}

bool KeySet::insert(std::string_view text) {
  const Hash hash = hash_of(text);
  return insert(hash.high, hash.low);
}

bool KeySet::insert(std::uint64_t first, std::uint64_t second) {
  constexpr std::size_t few_enough_to_scan = 8;
  const Hash key{first, second};
  if (keys_.size() < few_enough_to_scan) {
    if (std::find(keys_.begin(), keys_.end(), key) != keys_.end()) return false;
    keys_.push_back(key);
    return true;
  }
  if (keys_.size() * 2 >= slots_.size()) {
    slots_.assign(std::bit_ceil(keys_.size() * 8), 0);
    for (std::uint32_t at = 0; at < keys_.size(); ++at) slot_for(keys_[at]) = at + 1;
  }
  std::uint32_t& slot = slot_for(key);
  if (slot != 0) return false;
  keys_.push_back(key);
  slot = keys_.size();
  return true;
}

std::uint32_t& KeySet::slot_for(const Hash& key) {
  std::uint64_t mixed = (key.high * 0x9E3779B97F4A7C15 + key.low) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ (mixed >> 32)) * 0x94D049BB133111EB;
  std::size_t at = mixed >> std::countl_zero(slots_.size() - 1);
  while (slots_[at] != 0 && keys_[slots_[at] - 1] != key) at = (at + 1) & (slots_.size() - 1);
  return slots_[at];
}

}  // namespace judge::input
