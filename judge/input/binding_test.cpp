#include "input/binding.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch.hpp"

namespace judge::input {
namespace {

Datum list_of(Datum::Kind kind, const std::vector<std::string>& texts) {
  Datum list;
  for (const std::string& text : texts) list.items.push_back({kind, text});
  return list;
}

TEST(Binding, GivesEachNameItsValueOrList) {
  const Data data =
      data_of(Description::parse("n: 1..9; n times { x: 0..9 decimals 1, a[2]: 0..9 }"), "1\r\n+2 3 4");
  EXPECT_EQ(data.at("n"), (Datum{Datum::Kind::number, "1"}));
  EXPECT_EQ(data.at("x"), list_of(Datum::Kind::number, {"2.0"}));
  EXPECT_EQ(data.at("a"), (Datum{.items = {list_of(Datum::Kind::number, {"3", "4"})}}));
}

TEST(Binding, WorksOutTheCountsAndLengthsThatAreLeftOut) {
  const Description grid = Description::parse("r c: 1..200, n: 1..1e9; r times { row: [.O]{c} }");
  EXPECT_EQ(input_from(grid, {{"n", {Datum::Kind::number, "5"}},
                              {"row", list_of(Datum::Kind::text, {".O.", "..."})}}),
            "2 3 5\n.O.\n...\n");
  const Description odd = Description::parse("n: 1..9; a[2*n-1]: 0..9");
  EXPECT_EQ(input_from(odd, {{"a", list_of(Datum::Kind::number, {"7", "8", "9"})}}), "2\n7 8 9\n");
}

TEST(Binding, RefusesValuesThatAreMissingOrOfTheWrongShape) {
  const Description description = Description::parse("n k: 1..9; a[n]: 0..9");
  const auto refusal = [&](const Data& data) {
    return std::string(test::error_of([&] { input_from(description, data); }).what());
  };
  EXPECT_EQ(refusal({{"a", list_of(Datum::Kind::number, {"1"})}}), "no value is given for k");
  EXPECT_EQ(refusal({{"k", {Datum::Kind::number, "1.5"}}}), "k = 1.5, expected an integer");
  EXPECT_EQ(refusal({{"k", Datum()}}), "k holds a list where a single value is expected");
}

}  // namespace
}  // namespace judge::input
