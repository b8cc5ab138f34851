#include "report/html/plots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "report/html/markup.hpp"

namespace judge::report::html {
namespace {

/// Whole powers of ten that enclose some values, spread over a stretch of pixels.
struct LogAxis {
  int lowest = 0;
  int highest = 0;
  double from = 0;
  double to = 0;

  LogAxis(const std::vector<double>& values, double first_pixel, double last_pixel)
      : lowest(static_cast<int>(std::floor(std::log10(*std::min_element(values.begin(), values.end()))))),
        highest(std::max(lowest + 1, static_cast<int>(std::ceil(
                                         std::log10(*std::max_element(values.begin(), values.end())))))),
        from(first_pixel),
        to(last_pixel) {}

  double pixel_of(double value) const {
    return from + (to - from) * (std::log10(value) - lowest) / (highest - lowest);
  }
};

std::string power_label(int power) {
  return power >= 0 && power <= 3 ? fmt::format("{:.0f}", std::pow(10, power)) : fmt::format("1e{}", power);
}

}  // namespace

std::string time_strip(const std::vector<grade::CaseResult>& cases) {
  constexpr int left = 6;
  constexpr int limit = 206;
  constexpr int right = 246;
  std::set<std::pair<bool, int>> spots;
  for (const grade::CaseResult& result : cases) {
    if (!result.ran || result.time_limit == Duration()) continue;
    const double share = seconds_in(result.cpu_time) / seconds_in(result.time_limit);
    spots.emplace(is_failure(result.verdict),
                  static_cast<int>(std::min<double>(right, left + share * (limit - left))));
  }
  if (spots.empty()) return {};

  std::string dots;
  std::string crosses;
  for (const auto& [failed, x] : spots) {
    (failed ? crosses : dots) +=
        failed ? fmt::format("M{} 12l7 7m0-7l-7 7", x - 3) : fmt::format("M{} 6h0", x);
  }
  return fmt::format(
      "<svg width=254 height=22 role=img aria-label=\"times against the limit\"><path class=axis d=\"M{} "
      "11H{}\"/>"
      "<path class=limit d=\"M{} 0v22\"/><path class=dots d=\"{}\"/><path class=crosses d=\"{}\"/></svg>",
      left, right, limit, dots, crosses);
}

std::string growth_plot(const TimePlot& plot) {
  constexpr double least_ms = 0.1;
  std::vector<double> values = plot.values;
  std::vector<double> times = plot.times;
  if (values.empty()) return {};
  times.push_back(plot.limit);
  for (double& value : values) value = std::max(value, 1.0);
  for (double& time : times) time = std::max(time, least_ms);
  const LogAxis across(values, 64, 540);
  const LogAxis up(times, 230, 14);

  std::string svg;
  for (int power = across.lowest; power <= across.highest;
       power += 1 + (across.highest - across.lowest) / 11) {
    svg += fmt::format(
        "<path class=axis d=\"M{0:.0f} 14V230\"/><text x={0:.0f} y=248 text-anchor=middle>{1}</text>",
        across.pixel_of(std::pow(10, power)), power_label(power));
  }
  for (int power = up.lowest; power <= up.highest; ++power) {
    svg += fmt::format(
        "<path class=axis d=\"M64 {0:.0f}H540\"/><text x=58 y={0:.0f} dy=4 text-anchor=end>{1}</text>",
        up.pixel_of(std::pow(10, power)),
        to_string(scaled(std::chrono::milliseconds(1), std::pow(10, power))));
  }
  std::string line;
  std::string dots;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::string place = fmt::format("{:.1f} {:.1f}", across.pixel_of(values[i]), up.pixel_of(times[i]));
    line += (i == 0 ? "M" : "L") + place;
    dots += "M" + place + "h0";
  }
  return fmt::format(
      "<figure><figcaption>Time against {0}: {1}</figcaption>"
      "<svg viewBox=\"0 0 590 256\" width=590 role=img aria-label=\"time against {0}\">{2}"
      "<path class=limit d=\"M64 {3:.0f}H540\"/><text x=545 y={3:.0f} dy=4>limit</text>"
      "<path class=curve d=\"{4}\"/><path class=dots d=\"{5}\"/></svg></figure>\n",
      escaped(plot.variable), escaped(plot.label), svg, up.pixel_of(times.back()), line, dots);
}

}  // namespace judge::report::html
