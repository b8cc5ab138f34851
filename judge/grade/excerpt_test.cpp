#include "grade/excerpt.hpp"

#include <gtest/gtest.h>

#include <random>

#include "compare/compare.hpp"

namespace judge::grade {
namespace {

Excerpt excerpt_around(const std::string& text, const compare::Span& span) {
  return excerpt_within(text, 0, text.size(), &span, false);
}

std::string marked_in(const Excerpt& excerpt) {
  return excerpt.mark ? excerpt.text.substr(excerpt.mark->offset, excerpt.mark->length) : "no mark";
}

TEST(Excerpt, KeepsAShortTextWholeAndMovesTheMarkPastEscapedBytes) {
  const Excerpt excerpt = excerpt_around("\x01 42\n", {.offset = 2, .line = 1, .column = 3, .length = 2});

  EXPECT_EQ(excerpt.text, "\\x01 42\n");
  EXPECT_EQ(marked_in(excerpt), "42");
}

TEST(Excerpt, MarksTheEndOfALongTextThatStopsEarly) {
  std::string text;
  for (int line = 0; line < 5000; ++line) text += "1\n";
  const Excerpt excerpt = excerpt_around(text, {.offset = text.size(), .line = 5001, .column = 1});

  EXPECT_EQ(excerpt.first_line, 4998);
  EXPECT_EQ(excerpt.text, "1\n1\n1\n");
  EXPECT_EQ(marked_in(excerpt), "");
}

TEST(Excerpt, StaysSmallAndMarksTheDifferenceInTextOfAnyShape) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const unsigned tokens = 1 + random() % 5000;
    const unsigned per_line = 1 + random() % (trial % 2 == 0 ? 5 : 3000);
    const unsigned wrong = random() % tokens;
    std::string expected;
    std::string actual;
    for (unsigned i = 0; i < tokens; ++i) {
      const char gap = (i + 1) % per_line == 0 ? '\n' : ' ';
      expected += std::to_string(i) + gap;
      actual += (i == wrong ? "-77777" : std::to_string(i)) + gap;
    }
    const auto difference = compare::compare(Blob(expected), Blob(actual), {}, compare::Hints::unwanted);
    const Excerpt excerpt = excerpt_around(actual, difference->actual);

    EXPECT_EQ(marked_in(excerpt), "-77777");
    EXPECT_LT(excerpt.text.size(), 4096);
  }
}

}  // namespace
}  // namespace judge::grade
