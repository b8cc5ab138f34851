#include "commands/profile/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "commands/profile/plot.hpp"
#include "report/failure.hpp"
#include "report/layout.hpp"

namespace judge::commands::profile {
namespace {

using GrowthForm = Growth::Form;

std::string growth_in_words(const Curve& curve) {
  const auto& growth = curve.growth;
  if (growth.form == GrowthForm::unknown) return "cannot tell: " + growth.doubt;
  if (growth.form == GrowthForm::constant) return "makes no difference";
  if (growth.form == GrowthForm::exponential)
    return fmt::format("exponential, {:.1f}^{}", growth.base, curve.variable);
  return fmt::format("{}, {}^{:.2f}", growth.label(), curve.variable, growth.exponent_of_steps());
}

std::string time_at_bound(const Terminal& terminal, const Curve& curve, Duration limit) {
  const std::optional<double> seconds = curve.seconds_at_bound();
  if (!seconds || !curve.growth.grows()) return "";
  const std::string time = rough_time(*seconds);
  const std::string text =
      fmt::format("{}{} at {} = {}", curve.reaches_bound() || time.starts_with("over") ? "" : "about ", time,
                  curve.variable, with_thousands(curve.bound));
  return "; " + (*seconds > seconds_in(limit) ? terminal.paint(Style::bad, text) : text);
}

void print_curves(Terminal& terminal, const ProfileResult& result) {
  const std::vector<Curve>& curves = result.curves.by_importance;
  terminal.line(fmt::format("{} starts in {}; the limit is {}",
                            terminal.paint(Style::bold, printable(result.solution)),
                            rough_time(result.curves.overhead.seconds), judge::to_string(result.time_limit)));
  terminal.line();
  if (curves.empty()) return terminal.line("The input has no count, length or single number to vary.");

  if (curves.front().growth.grows()) {
    for (const std::string& line : plot(curves.front(), terminal.width())) terminal.line(line);
    terminal.line();
  }
  std::size_t widest = 0;
  for (const Curve& curve : curves) widest = std::max(widest, curve.variable.size());
  for (const Curve& curve : curves) {
    const std::string line = terminal.paint(Style::bold, report::pad_right(curve.variable, widest)) + "  " +
                             growth_in_words(curve) + time_at_bound(terminal, curve, result.time_limit);
    const std::string held =
        curve.held.empty() || !curve.growth.grows() ? "" : "with " + to_string(curve.held);
    const bool fits = report::visible_width(line) + 1 + held.size() <= terminal.width();
    terminal.line(held.empty() ? line
                               : line + (fits ? " " : "\n" + std::string(widest + 2, ' ')) +
                                     terminal.paint(Style::dim, held));
  }
}

std::string conclusion_of(const ProfileResult& result) {
  const grade::CaseResult& slowest = result.slowest->result;
  if (slowest.verdict == Verdict::time_limit)
    return "It cannot pass: a valid input takes longer than the limit.";
  if (slowest.verdict == Verdict::judge_error)
    return "The output for the slowest input could not be checked.";
  if (is_failure(slowest.verdict)) return "It cannot pass: it fails on a valid input.";
  if (const auto doubt = doubt_about(result)) return "It cannot tell: " + *doubt;
  const double share = seconds_in(slowest.cpu_time) / seconds_in(result.time_limit);
  if (share > 0.5)
    return fmt::format("It is close: {:.0f}% of the limit leaves little for a slower judge.", 100 * share);
  return fmt::format("It looks fast enough: none of {} needs more than {:.0f}% of the limit.",
                     count_of(result.inputs_tried, "input"), std::ceil(100 * share));
}

void print_slowest(Terminal& terminal, const ProfileResult& result) {
  const SlowestInput& slowest = *result.slowest;
  const Verdict verdict = slowest.result.verdict;
  const std::string verdict_text =
      verdict == Verdict::skipped ? "output not checked" : terminal.paint(verdict);
  const bool fails_otherwise = is_failure(verdict) && verdict != Verdict::time_limit;
  terminal.line(fmt::format("{} {}: {}, {}", fails_otherwise ? "Failed after" : "Slowest of",
                            count_of(result.inputs_tried, "input"), judge::to_string(slowest.result.cpu_time),
                            verdict_text));
  terminal.paragraph(slowest.origin, 2);
  if (fails_otherwise) print_failure(terminal, slowest.result);
  print_command(terminal, "input", display_path(slowest.file).string());
  if (result.saved) {
    terminal.paragraph(
        fmt::format("{} {} in {}", result.saved->is_new ? "saved as" : "it is already the case",
                    printable(result.saved->name), printable(display_path(result.saved->file).string())),
        2);
  }
}

double precise_milliseconds(double seconds) { return std::round(std::min(seconds, 1e15) * 1e6) / 1e3; }

Json curve_json(const Curve& curve) {
  const auto& growth = curve.growth;
  const std::optional<double> at_bound = curve.seconds_at_bound();
  Json json = {{"variable", curve.variable},
               {"exponent", growth.form == GrowthForm::unknown ? Json() : Json(growth.exponent_of_steps())},
               {"label", growth.label()},
               {"message", growth_in_words(curve)},
               {"bound", curve.bound},
               {"cpu_ms_at_bound", at_bound ? Json(precise_milliseconds(*at_bound)) : Json()},
               {"held", Json::object()},
               {"points", Json::array()}};
  for (const auto& assignment : curve.held) json["held"][assignment.name] = assignment.value;
  for (const auto& point : curve.points) {
    json["points"].push_back(
        {{"value", std::llround(point.value)},
         {"cpu_ms", precise_milliseconds(point.seconds)},
         {"fitted_ms",
          growth.grows() ? Json(precise_milliseconds(growth.seconds_at(point.value))) : Json()}});
  }
  return json;
}

}  // namespace

void print(Terminal& terminal, const ProfileResult& result) {
  if (!result.slowest) {
    terminal.line(printable(trim(result.compiler_log)));
    return terminal.line(terminal.paint(Verdict::compile_error) + " " + printable(result.solution) +
                         " does not compile");
  }
  print_curves(terminal, result);
  terminal.line();
  print_slowest(terminal, result);
  terminal.line();
  terminal.paragraph(conclusion_of(result));
  for (const std::string& note : result.notes) terminal.paragraph(note);
}

Json to_json(const ProfileResult& result) {
  Json json = {{"problem", result.problem},
               {"solution", result.solution},
               {"compiled", result.slowest.has_value()},
               {"message", result.slowest ? conclusion_of(result) : result.compiler_log},
               {"growth", {{"variable", nullptr}, {"exponent", nullptr}, {"label", "unknown"}}},
               {"curves", Json::array()},
               {"slowest", nullptr}};
  if (!result.slowest) return json;

  for (const Curve& curve : result.curves.by_importance) json["curves"].push_back(curve_json(curve));
  if (!json["curves"].empty()) json["growth"] = json["curves"].front();
  const SlowestInput& slowest = *result.slowest;
  json["slowest"] = {{"verdict", to_string(slowest.result.verdict)},
                     {"cpu_ms", report::milliseconds_in(slowest.result.cpu_time)},
                     {"input_file", slowest.file.string()},
                     {"origin", slowest.origin},
                     {"message", slowest.result.message}};
  json["startup_ms"] = precise_milliseconds(result.curves.overhead.seconds);
  json["time_limit_ms"] = report::milliseconds_in(result.time_limit);
  json["notes"] = result.notes;
  json["iterations"] = result.inputs_tried;
  json["saved"] = result.saved ? Json(result.saved->name) : Json();
  return json;
}

}  // namespace judge::commands::profile
