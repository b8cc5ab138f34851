#include <gtest/gtest.h>

#include "campaign.hpp"
#include "input/search/enumerate.hpp"

namespace judge::planted {
namespace {

TEST(PlantedBugs, EachShowsOnItsSmallestInputWhichIsValid) {
  EXPECT_GE(all_bugs().size(), 25U);
  for (const Bug& bug : all_bugs()) {
    EXPECT_FALSE(input::Description::parse(bug.description).validate(bug.smallest)) << bug.name;
    EXPECT_TRUE(bug.shows_on(bug.smallest)) << bug.name;
  }
}

TEST(PlantedBugs, NoEnumeratedInputBeatsTheSmallest) {
  for (const Bug& bug : all_bugs()) {
    input::Enumerator enumerator(input::Description::parse(bug.description));
    std::optional<input::Enumerated> input = enumerator.next();
    for (int tries = 0; tries < 500 && input; ++tries, input = enumerator.next()) {
      EXPECT_FALSE(tokens_in(input->text) < tokens_in(bug.smallest) && bug.shows_on(input->text))
          << bug.name << ": " << input->text;
    }
  }
}

TEST(PlantedBugs, AllAreFoundAndNineInTenShrinkToTheFewestTokens) {
  std::size_t at_fewest = 0;
  std::string others;
  for (const Bug& bug : all_bugs()) {
    const std::optional<Catch> found = search(bug, {}, 1, 3000);
    ASSERT_TRUE(found) << bug.name;
    const std::string smallest = shrunk(bug, found->input).input;
    EXPECT_TRUE(bug.shows_on(smallest)) << bug.name;
    EXPECT_GE(tokens_in(smallest), tokens_in(bug.smallest)) << bug.name << ": " << smallest;
    if (tokens_in(smallest) == tokens_in(bug.smallest)) {
      ++at_fewest;
    } else {
      others += bug.name + ":\n" + smallest;
    }
  }
  EXPECT_GE(at_fewest * 10, all_bugs().size() * 9) << others;
}

}  // namespace
}  // namespace judge::planted
