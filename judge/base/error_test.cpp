#include "base/error.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace judge {
namespace {

TEST(Location, ShowsAsMuchAsIsKnown) {
  EXPECT_EQ(to_string(Location{"a.yaml", 3, 7}), "a.yaml:3:7");
  EXPECT_EQ(to_string(Location{"a.yaml", 0, 7}), "a.yaml");
  EXPECT_EQ(to_string(Location{{}, 3, 7}), "3:7");
}

TEST(ExcerptWithCaret, PointsAtTheColumnAfterEscapesAndWideCharacters) {
  EXPECT_EQ(excerpt_with_caret("a b", 3), "a b\n  ^");
  EXPECT_EQ(excerpt_with_caret("ab", 9), "ab\n  ^");
  EXPECT_EQ(excerpt_with_caret("é\t\x01x", 5), "é \\x01x\n      ^");
}

TEST(ExcerptWithCaret, ClipsALongLineAroundTheColumn) {
  const std::string excerpt = excerpt_with_caret(std::string(500, 'a') + "X" + std::string(500, 'b'), 501);
  const auto lines = split_lines(excerpt);
  EXPECT_LE(lines.at(0).size(), 80U);
  EXPECT_EQ(lines.at(0).find('X'), lines.at(1).find('^'));
}

TEST(ExcerptWithCaret, ClipsBetweenCharacters) {
  std::string line;
  for (int count = 0; count < 100; ++count) line += "€";
  EXPECT_EQ(excerpt_with_caret(line, 151).find("\\x"), std::string::npos);
  EXPECT_EQ(excerpt_with_caret(line, 1).find("\\x"), std::string::npos);
}

}  // namespace
}  // namespace judge
