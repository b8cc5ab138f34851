#include "commands/profile/growth.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace judge::commands::profile {
namespace {

/// How far the time net of start-up may stray from the curve through caches and the luck of one input.
constexpr double relative_error = 0.06;
/// Squared errors for each spare point, above which the curve does not describe the points.
constexpr double worst_misfit = 9;

struct Fit {
  double parameter = 0;
  double fixed_seconds = 0;
  double misfit = 0;  ///< The sum of the squared errors, each in units of its expected size.
};

/// Weighted least squares for time = fixed + scale * shape(value), where fixed includes the start-up.
Fit fit_shape(const std::vector<Point>& points, const Overhead& overhead, double parameter,
              const std::function<double(double)>& shape) {
  const auto weight_of = [&](const Point& point) {
    return std::pow(overhead.noise + relative_error * std::abs(point.seconds - overhead.seconds), -2);
  };
  double sum = 0, sum_x = 0, sum_t = 0, sum_xx = 0, sum_xt = 0;
  for (const Point& point : points) {
    const double weight = weight_of(point);
    const double x = shape(point.value);
    sum += weight;
    sum_x += weight * x;
    sum_t += weight * point.seconds;
    sum_xx += weight * x * x;
    sum_xt += weight * x * point.seconds;
  }
  const double best_fixed = (sum_t * sum_xx - sum_x * sum_xt) / (sum * sum_xx - sum_x * sum_x);
  Fit fit{parameter, std::max(overhead.seconds - overhead.noise, best_fixed), 0};
  const double scale = (sum_xt - fit.fixed_seconds * sum_x) / sum_xx;
  for (const Point& point : points) {
    fit.misfit +=
        weight_of(point) * std::pow(fit.fixed_seconds + scale * shape(point.value) - point.seconds, 2);
  }
  return fit;
}

std::vector<Fit> fit_powers(const std::vector<Point>& points, const Overhead& overhead) {
  std::vector<Fit> fits;
  for (int hundredths = 5; hundredths <= 3000; hundredths += hundredths < 500 ? 1 : 10) {
    const double exponent = hundredths / 100.0;
    fits.push_back(fit_shape(points, overhead, exponent,
                             [&](double value) { return std::pow(value / points.back().value, exponent); }));
  }
  return fits;
}

std::vector<Fit> fit_exponentials(const std::vector<Point>& points, const Overhead& overhead) {
  std::vector<Fit> fits;
  for (int step = 2; step <= 300; ++step) {
    const double base = std::pow(1.01, step);
    fits.push_back(fit_shape(points, overhead, base,
                             [&](double value) { return std::pow(base, value - points.back().value); }));
  }
  return fits;
}

Fit best_of(const std::vector<Fit>& fits) {
  return *std::min_element(fits.begin(), fits.end(),
                           [](const Fit& left, const Fit& right) { return left.misfit < right.misfit; });
}

Growth unknown_growth(std::string doubt) { return {.doubt = std::move(doubt)}; }

Growth fit_rising(const std::vector<Point>& points, const Overhead& overhead) {
  const std::vector<Fit> powers = fit_powers(points, overhead);
  const Fit power = best_of(powers);
  const Fit exponential = best_of(fit_exponentials(points, overhead));
  const bool is_exponential = power.parameter > 3.4 && exponential.misfit < power.misfit;
  const Fit& best = is_exponential ? exponential : power;
  const double misfit_per_point = best.misfit / std::max(1.0, static_cast<double>(points.size()) - 3);
  if (misfit_per_point > worst_misfit) return unknown_growth("the times follow no steady curve");

  Growth growth{Growth::Form::power, power.parameter, 1, best.fixed_seconds, points.back(), {}};
  if (is_exponential) {
    growth.form = Growth::Form::exponential;
    growth.base = exponential.parameter;
    return growth;
  }
  // The exponents within two standard errors of the best.
  const auto is_plausible = [&](const Fit& fit) {
    return fit.misfit <= power.misfit + 4 * std::max(1.0, misfit_per_point);
  };
  const double lowest = std::find_if(powers.begin(), powers.end(), is_plausible)->parameter;
  const double highest = std::find_if(powers.rbegin(), powers.rend(), is_plausible)->parameter;
  if (highest - lowest <= std::max(0.8, 0.4 * power.parameter)) return growth;
  return unknown_growth(fmt::format("any exponent from {:.1f} to {:.1f} fits the times", lowest, highest));
}

}  // namespace

double Growth::seconds_at(double value) const {
  if (!grows()) return last.seconds;
  // Far from the points, a small error in the exponent is a large one in time, and most exponents are whole.
  const double whole = std::round(exponent);
  const double power = std::abs(exponent - whole) < 0.1 && whole > 0 ? whole : exponent;
  const double ratio =
      form == Form::power ? std::pow(value / last.value, power) : std::pow(base, value - last.value);
  return fixed_seconds + (last.seconds - fixed_seconds) * ratio;
}

std::string Growth::label() const {
  if (form == Form::unknown) return "unknown";
  if (form == Form::constant) return "constant";
  if (form == Form::exponential) return "exponential";
  const double power = exponent_of_steps();
  if (power < 0.7) return "sublinear";
  if (power <= 1.3) return "linear";
  if (power < 1.7) return "superlinear";
  if (power <= 2.3) return "quadratic";
  if (power < 2.7) return "superquadratic";
  return power <= 3.4 ? "cubic" : "polynomial";
}

Growth fit_growth(const std::vector<Point>& points, const Overhead& overhead) {
  if (points.size() < 2) return unknown_growth("too few sizes could be timed");
  const auto [fastest, slowest] =
      std::minmax_element(points.begin(), points.end(),
                          [](const Point& left, const Point& right) { return left.seconds < right.seconds; });
  const double least = fastest->seconds;
  const double rise = slowest->seconds - least;
  const double work = least - overhead.seconds;

  if (work > 8 * overhead.noise && rise < 0.25 * least)
    return {Growth::Form::constant, 0, 1, least, points.back(), {}};
  if (rise < 6 * overhead.noise) return unknown_growth("it is too fast to measure");
  if (points.back().seconds - least < rise / 2) return unknown_growth("the time does not rise with it");
  const auto telling = std::count_if(points.begin(), points.end(), [&](const Point& point) {
    return point.seconds - least > overhead.noise;
  });
  if (telling < 3) return unknown_growth("too few sizes take long enough to measure");
  return fit_rising(points, overhead);
}

}  // namespace judge::commands::profile
