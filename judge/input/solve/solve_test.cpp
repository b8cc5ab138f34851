#include <gtest/gtest.h>

#include <string>

#include "input/description.hpp"
#include "input/model/evaluate.hpp"
#include "input/solve/interval_math.hpp"
#include "input/solve/simplify.hpp"
#include "input/solve/trim.hpp"

namespace judge::input {
namespace {

/// "n=1..9 m=0..8"
std::string bounds_in(const Description& description) {
  std::string text;
  for (const Variable& variable : description.syntax().variables)
    text += (text.empty() ? "" : " ") + variable.name + "=" + to_string(variable.bounds);
  return text;
}

std::vector<Interval> small_intervals() {
  std::vector<Interval> intervals;
  for (int low = -3; low <= 3; ++low) {
    for (int high = low; high <= 3; ++high) intervals.push_back({low, high});
  }
  return intervals;
}

TEST(IntervalMath, CoversEveryResultOfEveryOperator) {
  const Values nothing{Syntax()};
  for (const Op op : {Op::add, Op::subtract, Op::multiply, Op::divide, Op::remainder, Op::power}) {
    for (const Interval& left : small_intervals()) {
      for (const Interval& right : small_intervals()) {
        const Estimate estimate = combine(op, left, right);
        for (Integer a = left.low; estimate && a <= left.high; a += 1) {
          for (Integer b = right.low; b <= right.high; b += 1) {
            if (op == Op::power ? b < 0 : b == 0) continue;
            ASSERT_TRUE(estimate->contains(evaluate(operation(op, {constant(a), constant(b)}), nothing)))
                << static_cast<int>(op) << ": " << to_string(left) << " and " << to_string(right);
          }
        }
      }
    }
  }
}

TEST(IntervalMath, DecidesARelationOnlyIfAllValuesAgree) {
  EXPECT_EQ(to_string(relate(Interval{1, 2}, Relation::less, Interval{3, 4})), "1");
  EXPECT_EQ(to_string(relate(Interval{1, 3}, Relation::less, Interval{3, 4})), "0..1");
  EXPECT_EQ(to_string(relate(Interval{4, 5}, Relation::less, Interval{3, 4})), "0");
  EXPECT_EQ(to_string(relate(Interval{2, 2}, Relation::unequal, Interval{2, 2})), "0");
  EXPECT_EQ(to_string(relate(std::nullopt, Relation::equal, Interval{2, 2})), "0..1");
}

TEST(Simplify, LetsIntervalsSeeThatLikeTermsCancel) {
  const Description description = Description::parse("n: 1..9; require n + 1 > n");
  const Values nothing(description.syntax());
  Estimator estimator(description.syntax(), nothing);
  const Expr& condition = description.syntax().requirements[0].condition;

  EXPECT_EQ(estimator.of(condition), (Interval{0, 1}));
  EXPECT_EQ(estimator.of(cancel_like_terms(condition)), (Interval{1, 1}));
}

TEST(Analysis, TightensBoundsByWhatTraitsAndRequirementsImply) {
  const std::pair<const char*, const char*> examples[] = {
      {"n: 1..99; a[n]: 1..7 distinct", "n=1..7 a=1..7"},
      {"n: 1..99; a[n]: 2..5 sum 20", "n=4..10 a=2..5"},
      {"n: 1..99; a[n]: 1..3 sorted runs 2", "n=1..6 a=1..3"},
      {"n: 1..5, m: 0..99; m times { u v: 1..n } simple", "n=1..5 m=0..10 u=1..5 v=1..5"},
      {"t: 1..99; t times { n: 3..99 total 30 }", "t=1..10 n=3..30"},
      {"h w: 2..99; require h * w <= 20", "h=2..10 w=2..10"},
      {"n: 0..9; n times { require n > 5 }", "n=0..9"}};
  for (const auto& [text, bounds] : examples) EXPECT_EQ(bounds_in(Description::parse(text)), bounds) << text;
}

TEST(Analysis, CarriesAnOverrideToTheOtherNames) {
  const Description graph = Description::parse("n m: 1..99; m times { u v: 1..n } simple connected");
  // No guard is about u and v. They follow n as they are drawn.
  EXPECT_EQ(bounds_in(graph.narrowed("m=10")), "n=5..11 m=10 u=1..99 v=1..99");
}

TEST(Analysis, FindsTheNumbersThatDecideTheSize) {
  const Description description =
      Description::parse("k: 1..9, n: k..9, x: 1..9; a[n]: 1..x; (x == 2) times { y: 1 }");
  std::string shapes;
  for (const Variable& variable : description.syntax().variables)
    shapes += variable.is_shape ? variable.name : "";
  EXPECT_EQ(shapes, "kn");
}

TEST(Trim, UsesTheValuesThatAreAlreadyDrawn) {
  const Description description =
      Description::parse("n: 1..99, m: 0..9999; m times { u v: 1..n } simple connected");
  Values values(description.syntax());
  values.columns[0].numbers.emplace_back(6);

  EXPECT_EQ(to_string(trim(description.syntax(), values, 1, {0, 9999})), "5..15");
}

}  // namespace
}  // namespace judge::input
