#include "commands/profile/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "report/layout.hpp"

namespace judge::commands::profile {
namespace {

constexpr std::size_t plot_height = 8;
constexpr std::size_t plot_margin = 9;

/// Maps the values from `low` to `high` onto cells.
struct Axis {
  double low;
  double high;
  std::size_t cells;
  bool is_logarithmic;

  double warp(double value) const { return is_logarithmic ? std::log(value) : value; }
  long cell_of(double value) const {
    const double share = (warp(value) - warp(low)) / (warp(high) - warp(low));
    return std::lround(share * static_cast<double>(cells - 1));
  }
  double value_at(std::size_t cell) const {
    const double share = static_cast<double>(cell) / static_cast<double>(cells - 1);
    return is_logarithmic ? low * std::pow(high / low, share) : low + (high - low) * share;
  }
};

/// Net of the fixed part, and without those that are nearly all fixed part.
std::vector<Point> growing_parts(const Curve& curve) {
  const double fixed = curve.growth.fixed_seconds;
  const double faintest = std::max(fixed / 20, (curve.points.back().seconds - fixed) / 300);
  std::vector<Point> parts;
  for (const Point& point : curve.points) {
    if (point.seconds - fixed > faintest) parts.push_back({point.value, point.seconds - fixed});
  }
  return parts;
}

}  // namespace

std::string rough_time(double seconds) {
  struct Unit {
    double seconds;
    std::string_view name;
  };
  constexpr double year = 365.25 * 86'400;
  if (seconds > 1000 * year) return "over 1,000 years";
  for (const Unit& unit :
       {Unit{year, "year"}, Unit{86'400, "day"}, Unit{3'600, "hour"}, Unit{60, "minute"}}) {
    if (seconds >= 2 * unit.seconds) return count_of(std::lround(seconds / unit.seconds), unit.name);
  }
  return seconds >= 10 ? fmt::format("{:.0f} s", seconds)
                       : judge::to_string(scaled(std::chrono::seconds(1), seconds));
}

std::vector<std::string> plot(const Curve& curve, std::size_t width) {
  const std::vector<Point> points = growing_parts(curve);
  if (points.size() < 2) return {};
  const auto [least, most] =
      std::minmax_element(points.begin(), points.end(),
                          [](const Point& left, const Point& right) { return left.seconds < right.seconds; });
  const Axis across{points.front().value, points.back().value,
                    std::clamp<std::size_t>(width, 44, 64) - plot_margin - 3,
                    curve.growth.form != Growth::Form::exponential};
  const Axis up{least->seconds, std::max(most->seconds, 2 * least->seconds), plot_height, true};

  std::vector<std::string> canvas(plot_height, std::string(across.cells, ' '));
  const auto mark = [&](const Point& point, char symbol) {
    const long row = up.cell_of(point.seconds);
    if (row >= 0 && row < static_cast<long>(plot_height)) canvas[row][across.cell_of(point.value)] = symbol;
  };
  for (std::size_t cell = 0; cell < across.cells; cell += 2) {
    const double value = across.value_at(cell);
    mark({value, std::max(curve.growth.seconds_at(value) - curve.growth.fixed_seconds, up.low / 1e3)}, '.');
  }
  for (const Point& point : points) mark(point, 'o');

  std::vector<std::string> lines;
  for (std::size_t row = plot_height; row-- > 0;) {
    const std::string label = row == 0 || row + 1 == plot_height ? rough_time(up.value_at(row)) : "";
    canvas[row].erase(canvas[row].find_last_not_of(' ') + 1);
    lines.push_back(report::pad_left(label, plot_margin) + " |" + canvas[row]);
  }
  lines.push_back(std::string(plot_margin, ' ') + " +" + std::string(across.cells, '-'));
  const std::string left = curve.variable + " = " + with_thousands(static_cast<std::size_t>(across.low));
  const std::string right = " " + with_thousands(static_cast<std::size_t>(across.high));
  lines.push_back(std::string(plot_margin + 2, ' ') + left +
                  report::pad_left(right, across.cells - std::min(across.cells, left.size())));
  return lines;
}

}  // namespace judge::commands::profile
