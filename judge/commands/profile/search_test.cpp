#include "commands/profile/search.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "commands/profile/sweep.hpp"
#include "tests/support/scratch.hpp"

namespace judge::commands::profile {
namespace {

using namespace std::chrono_literals;
using Numbers = std::vector<double>;

/// A solution that takes as many seconds as a formula over the input's numbers says, so that no test waits.
class Simulated {
 public:
  using Formula = std::function<double(const Numbers&)>;

  Simulated(std::string_view description, Formula seconds, const Formula& steps = {})
      : seconds_(std::move(seconds)),
        timer_{.description = input::Description::parse(description), .observer = observer_} {
    timer_.run = [this](const Blob& input, std::optional<Duration> limit) {
      return run(input, limit.value_or(2s));
    };
    timer_.validators_accept = [](const Blob&) { return true; };
    if (!steps) return;
    timer_.count_work = [steps](const Blob& input, Duration) {
      return process::Coverage{.work = static_cast<std::uint64_t>(steps(numbers_in(input)))};
    };
  }

  std::vector<Curve> curves() const {
    return measure_curves(timer_, time_large_input(timer_, 100s).timing, 100s).by_importance;
  }

  Slowest slowest(const FindCollisions& collisions = [](const KeySpace&) {
    return std::vector<Collision>();
  }) const {
    const test::Scratch scratch;
    const Cancellation cancellation;
    grade::Session session({}, {.cache_root = scratch.path()}, cancellation);
    Problem problem;
    problem.cases = cases;
    const grade::Context context(session, std::move(problem));
    return find_slowest(context, timer_, time_large_input(timer_, 100s), collisions, 100s).slowest;
  }

  std::vector<Case> cases;

 private:
  static Numbers numbers_in(const Blob& input) {
    std::istringstream text(input.text());
    Numbers numbers;
    for (double number = 0; text >> number;) numbers.push_back(number);
    return numbers;
  }

  Timing run(const Blob& input, Duration limit) const {
    EXPECT_FALSE(timer_.description.validate(input.text())) << input.text();
    const double seconds = 0.001 + seconds_(numbers_in(input));
    return seconds > seconds_in(limit) ? Timing{limit, Verdict::time_limit, {}}
                                       : Timing{scaled(1s, seconds), Verdict::accepted, {}};
  }

  Formula seconds_;
  Observer observer_;
  Timer timer_;
};

std::string labels_of(const std::vector<Curve>& curves) {
  std::string labels;
  for (const Curve& curve : curves) labels += curve.variable + ":" + curve.growth.label() + " ";
  return labels;
}

TEST(Sweep, FitsEachVariableAndPutsTheOneOutOfReachFirst) {
  const auto curves = Simulated("r c: 1..200, n: 1..1e9, k: 1..50", [](const Numbers& x) {
                        return 1e-11 * x[0] * x[0] * x[1] * x[2];
                      }).curves();

  EXPECT_EQ(labels_of(curves), "n:linear r:quadratic c:linear k:constant ");
  EXPECT_NEAR(curves.front().seconds_at_bound().value_or(0), 8e4, 1e3);
  EXPECT_EQ(to_string(curves.front().held), "r=200 c=200 k=50");
}

TEST(Sweep, TurnsDownOtherVariablesThatAreTooSlowAlone) {
  const auto curves =
      Simulated("a b: 1..1e6", [](const Numbers& x) { return 1e-9 * (x[0] * x[0] + x[1] * x[1]); }).curves();

  ASSERT_EQ(curves.size(), 2U);
  for (const Curve& curve : curves) EXPECT_EQ(curve.growth.label(), "quadratic");
}

TEST(Sweep, KeepsToOneTestCaseWhileItsSizeVaries) {
  const auto curves =
      Simulated("t: 1..50; t times { n: 1..2000 total 2000; a[n]: 0..9 }", [](const Numbers& x) {
        return 1e-7 * x[0] * x[1] * x[1];
      }).curves();

  EXPECT_EQ(curves.front().variable, "n");
  EXPECT_NEAR(curves.front().growth.exponent, 2, 0.05);
}

TEST(Sweep, CopesWithASteepCurveAndWithValuesThatAreRuledOut) {
  const auto steep =
      Simulated("n: 1..60", [](const Numbers& x) { return 1e-8 * std::pow(2, x[0]); }).curves();
  const auto odd =
      Simulated("n: 1..1e6; require n % 2 == 1", [](const Numbers& x) { return 1e-7 * x[0]; }).curves();

  EXPECT_EQ(labels_of(steep), "n:exponential ");
  EXPECT_EQ(labels_of(odd), "n:linear ");
}

TEST(Sweep, TellsSlowerStepsFromMoreSteps) {
  const auto time = [](double power) {
    return [power](const Numbers& x) { return 0.2 * std::pow(x[0] / 2e5, power); };
  };
  const auto n_log_n = [](const Numbers& x) { return 5 + x[0] * std::log2(x[0]); };
  const auto n_root_n = [](const Numbers& x) { return 5 + std::pow(x[0], 1.5); };

  EXPECT_EQ(labels_of(Simulated("n: 1..2e5", time(1.55), n_log_n).curves()), "n:linear ");
  EXPECT_EQ(labels_of(Simulated("n: 1..2e5", time(1.5), n_root_n).curves()), "n:superlinear ");
  EXPECT_EQ(labels_of(Simulated("n: 1..2e5", time(2), n_log_n).curves()), "n:quadratic ");
}

TEST(Search, TriesAGraphThatIsOneLongPathEarly) {
  int runs = 0;
  const Slowest slowest =
      Simulated("n: 2..100, m: 1..200; m times { u v: 1..n } simple connected", [&](const Numbers& x) {
        ++runs;
        const auto branches = [&](double vertex) { return std::count(x.begin() + 2, x.end(), vertex) > 2; };
        return x[0] == 100 && std::none_of(x.begin() + 2, x.end(), branches) ? 9 : 0;
      }).slowest();

  EXPECT_EQ(slowest.origin, "path, n=100 m=99");
  EXPECT_LE(runs, 4);
}

TEST(Search, StartsFromTheStoredCases) {
  Simulated solution("n: 1..50; a[n]: 1..1e9", [](const Numbers& x) { return x.back() == 271'828 ? 9 : 0; });
  solution.cases = {{.name = "hard", .input = Blob(std::string("2\n5 271828\n"))}};

  EXPECT_EQ(solution.slowest().origin, "case hard");
}

TEST(Search, ClimbsOnCountedWorkWhereTheTimeShowsNothing) {
  const auto matches = [](const Numbers& x) {
    double count = 0;
    for (std::size_t i = 0; i < x.size(); ++i) count += x[i] == static_cast<double>(i * i / 7 % 2);
    return count;
  };
  const Slowest slowest =
      Simulated(
          "a[30]: 0..1", [&](const Numbers& x) { return matches(x) == 30 ? 9 : 0; }, matches)
          .slowest();

  EXPECT_EQ(slowest.timing.verdict, Verdict::time_limit);
}

TEST(Search, TriesTheGeneratorsShapes) {
  const Slowest slowest = Simulated("n: 1..200; a[n]: 1..1e9 distinct", [](const Numbers& x) {
                            return x.size() > 200 && std::is_sorted(x.rbegin(), x.rend() - 1) ? 9 : 0;
                          }).slowest();

  EXPECT_EQ(slowest.timing.verdict, Verdict::time_limit);
  EXPECT_EQ(slowest.origin, "descending, n=200");
}

TEST(Search, FitsCollidingKeysToTheTraitsOfTheirList) {
  const Slowest slowest = Simulated("n: 1..200; a[n]: 1..1e9 strictly sorted", [](const Numbers& x) {
                            const auto collides = [](double key) { return std::fmod(key, 1000) == 0; };
                            return 0.1 * static_cast<double>(std::count_if(x.begin(), x.end(), collides));
                          }).slowest([](const KeySpace&) {
    Collision collision{"a table", {}, 0};
    for (int key = 50'000; key > 0; key -= 1000) collision.keys.push_back(key);
    return std::vector{collision};
  });

  EXPECT_EQ(slowest.origin, "keys that collide in a table");
}

TEST(Search, ClimbsToAnInputThatNoShapeGives) {
  const Slowest slowest = Simulated("a[40]: 0..1", [](const Numbers& x) {
                            double matches = 0;
                            for (std::size_t i = 0; i < x.size(); ++i)
                              matches += x[i] == static_cast<double>(i * i / 7 % 2);
                            return matches / 39 * 2;
                          }).slowest();

  EXPECT_EQ(slowest.timing.verdict, Verdict::time_limit);
  EXPECT_TRUE(slowest.origin.ends_with("then edited")) << slowest.origin;
}

TEST(Search, EndsEarlyWhenThereAreNoMoreInputs) {
  EXPECT_EQ(Simulated("n: 1..3", [](const Numbers& x) { return x[0] == 2 ? 1 : 0; }).slowest().input.text(),
            "2\n");
}

}  // namespace
}  // namespace judge::commands::profile
