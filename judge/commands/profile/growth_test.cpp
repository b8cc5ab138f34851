#include "commands/profile/growth.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <random>

namespace judge::commands::profile {
namespace {

constexpr Overhead usual_overhead{0.001, 0.0001};

/// At 1 and at `top` halved up to six times, each a random share of up to `noise` too slow.
std::vector<Point> points_of(double top, const std::function<double(double)>& work, double noise = 0,
                             unsigned seed = 1) {
  std::mt19937 random(seed);
  std::vector<Point> points;
  for (const double value : {1.0, top / 64, top / 32, top / 16, top / 8, top / 4, top / 2, top}) {
    const double slowdown = 1 + noise * static_cast<double>(random() % 1000) / 1000;
    points.push_back({value, (usual_overhead.seconds + work(value)) * slowdown});
  }
  return points;
}

TEST(Growth, FindsTheExponentThroughNoiseAndAFixedCost) {
  const std::pair<double, std::string> powers[] = {
      {0.5, "sublinear"}, {1, "linear"}, {1.5, "superlinear"}, {2, "quadratic"}, {3, "cubic"}};
  for (const auto& power : powers) {
    for (unsigned seed = 0; seed < 8; ++seed) {
      const double fixed = seed % 2 == 0 ? 0 : 0.003;
      const auto work = [&](double n) { return fixed + 0.2 * std::pow(n / 1e5, power.first); };
      const Growth growth = fit_growth(points_of(1e5, work, 0.15, seed), usual_overhead);
      EXPECT_NEAR(growth.exponent, power.first, 0.15);
      EXPECT_EQ(growth.label(), power.second);
    }
  }
}

TEST(Growth, CountsSortingAsLinear) {
  const auto work = [](double n) { return 1e-8 * n * std::log2(n); };

  EXPECT_EQ(fit_growth(points_of(2e5, work), usual_overhead).label(), "linear");
}

TEST(Growth, ProjectsFarBeyondThePoints) {
  const Growth growth = fit_growth(points_of(
                                       4000, [](double n) { return 5e-5 * n; }, 0.1),
                                   usual_overhead);

  EXPECT_NEAR(growth.seconds_at(1e9), 5e4, 6e3);
}

TEST(Growth, TellsAnExponentialFromAHighPower) {
  std::vector<Point> doubling;
  std::vector<Point> fifth_power;
  for (const double n : {1, 19, 20, 21, 22, 23, 24, 25})
    doubling.push_back({n, 0.001 + 1e-8 * std::pow(2, n)});
  for (const double n : {1, 20, 24, 28, 33, 38, 44, 50})
    fifth_power.push_back({n, 0.001 + 1e-9 * std::pow(n, 5)});

  EXPECT_EQ(fit_growth(doubling, usual_overhead).label(), "exponential");
  EXPECT_NEAR(fit_growth(doubling, usual_overhead).base, 2, 0.05);
  EXPECT_EQ(fit_growth(fifth_power, usual_overhead).label(), "polynomial");
}

TEST(Growth, IsConstantWhenRealWorkStaysTheSame) {
  EXPECT_EQ(fit_growth(points_of(
                           1e9, [](double) { return 0.05; }, 0.1),
                       usual_overhead)
                .label(),
            "constant");
}

TEST(Growth, SaysWhenThePointsCannotTell) {
  const std::pair<std::vector<Point>, std::string> cases[] = {
      {{{1, 0.5}}, "too few sizes could be timed"},
      {points_of(
           100, [](double n) { return 1e-6 * n; }, 0.1),
       "it is too fast to measure"},
      {{{1, 0.001}, {4, 0.001}, {5, 0.3}}, "too few sizes take long enough to measure"},
      {{{1, 0.001}, {2, 0.3}, {4, 0.2}, {8, 0.01}}, "the time does not rise with it"},
      {{{1, 0.001}, {2, 0.1}, {4, 0.003}, {8, 0.2}, {16, 0.01}, {32, 0.3}},
       "the times follow no steady curve"},
  };
  for (const auto& [points, doubt] : cases) {
    const Growth growth = fit_growth(points, usual_overhead);
    EXPECT_EQ(growth.label(), "unknown");
    EXPECT_EQ(growth.doubt, doubt);
  }
}

}  // namespace
}  // namespace judge::commands::profile
