#include <fmt/format.h>

#include "commands/profile/report.hpp"

namespace judge::commands::profile {

void describe(report::Document& document, const ProfileResult& result) {
  if (!result.slowest) {
    document.headline(result.solution + " does not compile");
    return document.text("The compiler's log", result.compiler_log);
  }
  document.headline(fmt::format("{} takes up to {} of {} allowed", result.solution,
                                judge::to_string(result.slowest->result.cpu_time),
                                judge::to_string(result.time_limit)));
  document.heading("Growth");
  for (const Curve& curve : result.curves.by_importance) {
    report::TimePlot plot{curve.variable, curve.growth.label(), {}, {}, seconds_in(result.time_limit) * 1000};
    for (const Point& point : curve.points) {
      plot.values.push_back(point.value);
      plot.times.push_back(point.seconds * 1000);
    }
    document.plot(plot);
  }
  const grade::CaseResult& slowest = result.slowest->result;
  document.paragraph(fmt::format("The slowest input found takes {}: {}. It is in {}.",
                                 judge::to_string(slowest.cpu_time), judge::to_string(slowest.verdict),
                                 result.slowest->file.string()));
  if (const auto doubt = doubt_about(result)) document.paragraph("It cannot tell: " + *doubt);
  if (is_failure(slowest.verdict))
    document.add_tests({"profile", {report::test_of(result.solution, slowest)}});
}

}  // namespace judge::commands::profile
