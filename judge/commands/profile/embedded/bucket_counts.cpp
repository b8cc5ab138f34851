// Reads n. Prints the buckets of an unordered_map with room reserved for n keys, then, for one that is left
// to grow to n keys, the keys and the buckets after each rehash.
#include <cstdio>
#include <unordered_map>

int main() {
  long count = 0;
  if (std::scanf("%ld", &count) != 1) return 1;
  std::unordered_map<long, int> reserved;
  reserved.reserve(count);
  std::printf("%zu\n", reserved.bucket_count());

  std::unordered_map<long, int> growing;
  for (long key = 0; key < count; ++key) {
    const std::size_t before = growing.bucket_count();
    growing[key] = 0;
    if (growing.bucket_count() != before) std::printf("%zu %zu\n", growing.size(), growing.bucket_count());
  }
}
