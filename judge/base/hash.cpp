#include "base/hash.hpp"

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace judge {

std::string Hash::hex() const { return fmt::format("{:016x}{:016x}", high, low); }

Hash hash_of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {hash.high64, hash.low64};
}

Hasher& Hasher::add(std::string_view bytes) { return add(hash_of(bytes)); }

Hasher& Hasher::add(std::uint64_t number) {
  for (int shift = 0; shift < 64; shift += 8) parts_ += static_cast<char>(number >> shift);
  return *this;
}

Hasher& Hasher::add(const Hash& hash) { return add(hash.high).add(hash.low); }

}  // namespace judge
