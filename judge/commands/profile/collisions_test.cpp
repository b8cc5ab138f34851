#include "commands/profile/collisions.hpp"

#include <gtest/gtest.h>

#include <set>
#include <unordered_set>

namespace judge::commands::profile {
namespace {

void expect_distinct_keys_within(const Collision& collision, const KeySpace& space) {
  const std::set<std::int64_t> keys(collision.keys.begin(), collision.keys.end());
  ASSERT_FALSE(keys.empty()) << collision.table;
  EXPECT_EQ(keys.size(), collision.keys.size());
  EXPECT_LE(keys.size(), space.count);
  EXPECT_GE(*keys.begin(), space.low);
  EXPECT_LE(*keys.rbegin(), space.high);
}

TEST(Collisions, ShareOneBucketOfARealTable) {
  std::vector<Rehash> rehashes;
  std::unordered_set<std::int64_t> growing;
  for (std::int64_t key = 0; key < 1500; ++key) {
    const std::size_t before = growing.bucket_count();
    growing.insert(key);
    const std::size_t after = growing.bucket_count();
    if (after != before) rehashes.push_back({growing.size(), static_cast<std::int64_t>(after)});
  }

  for (const KeySpace& space : {KeySpace{1500, 7, 1'000'000'000}, {1500, 0, 1'000'000}, {1500, 1, 1500}}) {
    const Collision collision = chained_collision("unordered_set", rehashes, space);
    std::unordered_set<std::int64_t> table;
    for (const std::int64_t key : collision.keys) table.insert(key);

    expect_distinct_keys_within(collision, space);
    const std::size_t chain = table.bucket_size(table.bucket(collision.keys.back()));
    EXPECT_EQ(chain, collision.keys.size() - collision.costly_from);
    EXPECT_GT(chain * chain * 8, std::min<std::size_t>(space.high, space.count * space.count));
  }
}

TEST(Collisions, ForPythonStayWithinTheirSpace) {
  for (const KeySpace& space :
       {KeySpace{20'000, 1, 1'000'000'000}, {1000, 5, 1000}, {100, 1LL << 60, 1LL << 61}}) {
    expect_distinct_keys_within(python_dict_collision(space), space);
    expect_distinct_keys_within(python_set_collision(space), space);
  }
}

}  // namespace
}  // namespace judge::commands::profile
