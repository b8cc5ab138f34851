#include <gmock/gmock.h>

#include <array>

#include "base/text.hpp"
#include "input/description.hpp"
#include "tests/support/scratch.hpp"

namespace judge::input {
namespace {

TEST(AddedConditions, BindGenerationAndValidationAlike) {
  // A description, overrides, an input that meets them and one that meets only the description.
  const std::array<std::string, 4> rows[] = {
      {"n m: 1..99", "m=n-1", "5 4/", "5 5/"},
      {"n m: 1..99 # sizes", "n=1..9 m=n..2*n require n % 2 == 1", "3 6/", "4 6/"},
      {"t: 1..3; t times { n: 1..50; s: [ab]{1..50} }", "s=n", "2/1/a/2/ab/", "2/1/a/2/a/"},
      {"t: 1..3; t times { n: 1..50 }", "require sum(n) <= 60", "2/30/30/", "2/30/31/"},
      {"n: 2..50; a[n]: 1..99", "a=1..n", "2/1 2/", "2/1 3/"},
      {"n: 1..9; a[n]: 1..9", "require a[i] >= i for i in 1..n; n=1..5", "2/1 2/", "2/1 1/"},
      {"q: 1..5; q times { 1 l r: 1..9 | 2 l r: 1..9 | 3 x: 1..9 }", "r=l", "2/1 4 4/3 1/", "1/2 4 5/"},
      {"n: 1..50, m: 0..99; m times { u v: 1..n } simple connected", "m=n-1", "2 1/1 2/",
       "3 3/1 2/2 3/1 3/"}};
  for (const auto& row : rows) {
    SCOPED_TRACE(row[0] + " with " + row[1]);
    const Description whole = Description::parse(row[0]);
    const Description narrowed = whole.narrowed(row[1]);
    EXPECT_FALSE(narrowed.validate(replace_all(row[2], "/", "\n")));
    EXPECT_FALSE(whole.validate(replace_all(row[3], "/", "\n")));
    EXPECT_TRUE(narrowed.validate(replace_all(row[3], "/", "\n")));
    for (const char* size : {"2", "8", "max"})
      EXPECT_FALSE(narrowed.validate(narrowed.generate(1, parse_size(size))));
  }
}

TEST(AddedConditions, KeepEarlierOverrides) {
  EXPECT_EQ(Description::parse("n m: 1..99").narrowed("n=7").narrowed("m=n-1").generate(1, Size::max()),
            "7 6\n");
}

TEST(AddedConditions, AreRefusedWhereTheyWereWritten) {
  const Description description = Description::parse("t: 1..3; t times { n m: 1..9 }");
  const std::pair<std::string, std::string> rows[] = {{"t=1 require m-1 == x", "unknown name 'x'"},
                                                      {"t=1 m=n+9", "no input has"},
                                                      {"t=1 require", "expected an expression"},
                                                      {"t=1 m<n", "expected '='"}};
  for (const auto& row : rows) {
    const Error error = test::error_of([&] { description.narrowed(row.first, {"a.yaml", 4, 1}); });
    EXPECT_THAT(error.what(), testing::HasSubstr(row.second));
    EXPECT_EQ(to_string(error.where).substr(0, 9), "a.yaml:4:");
  }
}

}  // namespace
}  // namespace judge::input
