#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace judge {

/// XXH3-128. Locks store these, so the function must never change.
struct Hash {
  std::uint64_t high = 0;
  std::uint64_t low = 0;
  std::string hex() const;                        ///< 32 digits.
  auto operator<=>(const Hash&) const = default;  // NOLINT(modernize-use-nullptr)
};

Hash hash_of(std::string_view bytes);

/// Builds a key from several parts, such that ("ab", "c") and ("a", "bc") differ.
class Hasher {
 public:
  Hasher& add(std::string_view bytes);
  Hasher& add(std::uint64_t number);
  Hasher& add(const Hash& hash);
  Hash finish() const { return hash_of(parts_); }

 private:
  std::string parts_;
};

}  // namespace judge

template <>
struct std::hash<judge::Hash> {
  std::size_t operator()(const judge::Hash& value) const { return value.low; }
};
