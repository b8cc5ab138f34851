#include <gmock/gmock.h>

#include "input/description.hpp"
#include "input/infer/drafts_test.hpp"
#include "input/warnings.hpp"

namespace judge::input::infer {
namespace {

std::string guessed_from(const std::vector<std::string>& samples) {
  return short_form_of(draft_from("", samples));
}

TEST(Samples, OfSpacedCharactersGiveADraftThatDrawsNoWarning) {
  const std::vector<std::string> rows = {"3\na b c\n"};
  const std::vector<std::string> grids = {"2 3\n# . .\n. . #\n", "1 4\n. # # .\n"};
  for (const std::vector<std::string>& samples : {rows, grids}) {
    const std::string description = draft_from("", samples).description;
    EXPECT_THAT(description, testing::HasSubstr("]{1}"));
    EXPECT_TRUE(warnings_about(Description::parse(description)).empty()) << description;
  }
}

TEST(Samples, GiveTheShapeAndCautiousBounds) {
  EXPECT_EQ(guessed_from({"3\n10 -4 70\n", "1\n8\n"}), "n: 1..3; a[n]: -5..100");
  EXPECT_EQ(guessed_from({"2 3\n#..\n..#\n", "1 2\n.#\n"}), "n: 1..2, m: 1..3; n times { s: [#.]{m} }");
  EXPECT_EQ(guessed_from({"4\n2 4 1 3\n"}), "n: 1..5; a[n]: 1..n permutation");
  EXPECT_EQ(guessed_from({"4\n2 1\n2 3\n4 2\n"}), "n: 2..5; n-1 times { x y: 1..n } tree");
  EXPECT_EQ(guessed_from({"2\n3\n9 7 8\n1\n6\n"}), "t: 1..2; t times { n: 1..3; a[n]: 1..10 }");
  EXPECT_EQ(guessed_from({"3\nadd 7\npop\nadd 9\n"}), "n: 1..3; n times { \"add\" x: 1..10 | \"pop\" }");
  EXPECT_EQ(guessed_from({"2\n3 7 9 8\n1 6\n", "1\n2 9 9\n"}), "n: 1..2; n times { k: 1..3, a[k]: 1..10 }");
}

TEST(Samples, MakeEveryNameAGuess) {
  const Draft draft = draft_from("", {"3\r\n10 -4 70 \r\n"});
  EXPECT_THAT(draft.guessed, testing::ElementsAre("n", "a"));
  EXPECT_FALSE(draft.is_exact());
}

TEST(Samples, ThatNothingFitsAreNamedWithTheLine) {
  try {
    draft_from("", {"1\ntea\n", "2\nmilk\ncaf\xc3\xa9\n"});
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.where.file, "2.in");
    EXPECT_EQ(error.where.line, 3);
  }
}

TEST(Samples, BeyondTheLimitAreRefused) {
  EXPECT_THAT([] { draft_from("", {std::string(most_sample_bytes + 1, '1')}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("16 MiB")));
}

TEST(Samples, AreAlwaysAcceptedByADraftThatCanGenerate) {
  for (const char* text :
       {"n: 1..9; a[n]: -9..9; b[n]: 0..1", "t: 1..4; t times { n m: 1..4; n times { s: [01]{m} } }",
        "n q: 2..9; q times { 1 l r: 1..n sorted | 2 x: -1e18..1e18 }", "x: 0..9 decimals 2, s: [a-z]{1..9}",
        "n: 2..9; n-1 times { u v: 1..n, w: 0..9 } tree", "1..9 times { a b: 1..99 } until eof"}) {
    const Description source = Description::parse(text);
    for (std::uint64_t seed = 0; seed < 12; seed += 3) {
      const std::vector samples = {source.generate(seed, Size{2}), source.generate(seed + 1, Size{5}),
                                   source.generate(seed + 2, Size{9})};
      const Description draft = Description::parse(draft_from("", samples).description);
      for (const std::string& sample : samples)
        EXPECT_FALSE(draft.validate(sample, Layout::lenient)) << draft.text() << sample;
      EXPECT_FALSE(draft.validate(draft.generate(seed, Size{3}))) << draft.text();
    }
  }
}

}  // namespace
}  // namespace judge::input::infer
