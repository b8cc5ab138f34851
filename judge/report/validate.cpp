#include "report/validate.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace judge::report {
namespace {

void print_violation(Terminal& terminal, const fs::path& file, const input::Violation& violation) {
  const std::string place = to_string(Location{display_path(file), violation.line, violation.column});
  terminal.line(fmt::format("{} {}", terminal.paint(Style::bold, printable(place) + ":"),
                            printable(violation.message)));
  for (const std::string_view quoted : split_lines(violation.excerpt))
    terminal.line("    " + printable(quoted));
  if (violation.only_layout)
    terminal.line(terminal.paint(Style::dim, "    Only the layout is wrong: --lenient accepts this input."));
}

}  // namespace

void print(Terminal& terminal, const workflow::ValidateResult& result) {
  for (const workflow::ValidatedInput& each : result.inputs) {
    if (each.violation) print_violation(terminal, each.name, *each.violation);
  }
  const std::size_t invalid = result.invalid_count();
  const std::size_t count = result.inputs.size();
  if (invalid == 0) {
    const std::string subject = count == 1 ? printable(display_path(result.inputs[0].name).string()) + " is"
                                           : fmt::format("All {} are", count_of(count, "input"));
    terminal.line(fmt::format("{} {}", subject, terminal.paint(Style::good, "valid")));
  } else if (count > 1) {
    terminal.line(fmt::format("{} of {} {} {}", with_thousands(invalid), count_of(count, "input"),
                              invalid == 1 ? "is" : "are", terminal.paint(Style::bad, "invalid")));
  }
}

Json to_json(const workflow::ValidateResult& result) {
  Json inputs = Json::array();
  for (const workflow::ValidatedInput& each : result.inputs) {
    const input::Violation violation = each.violation.value_or(input::Violation());
    const auto known = [](int number) { return number > 0 ? Json(number) : Json(); };
    inputs.push_back({{"file", printable(display_path(each.name).string())},
                      {"valid", !each.violation},
                      {"line", known(violation.line)},
                      {"column", known(violation.column)},
                      {"message", violation.message},
                      {"only_layout", violation.only_layout}});
  }
  return {{"problem", result.problem}, {"inputs", std::move(inputs)}};
}

}  // namespace judge::report
