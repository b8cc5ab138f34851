#include "commands/mutate/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "base/text.hpp"
#include "report/failure.hpp"
#include "report/layout.hpp"

namespace judge::commands::mutate {
namespace {

/// A long line starts shortly before the place where the two differ.
std::pair<std::string, std::string> changed_lines(const Mutant& mutant, std::size_t width) {
  const auto difference = std::ranges::mismatch(mutant.before, mutant.after).in1;
  const auto common = static_cast<std::size_t>(difference - mutant.before.begin());
  std::size_t skipped = 0;
  if (std::max(mutant.before.size(), mutant.after.size()) > width && common > width / 2) {
    skipped = mutant.before.rfind(' ', common - width / 3) + 1;
  }
  const std::string lead = skipped > 0 ? "..." : "";
  return {report::fit(lead + mutant.before.substr(skipped), width),
          report::fit(lead + mutant.after.substr(skipped), width)};
}

void print_labelled(Terminal& terminal, std::string_view label, std::string_view text) {
  constexpr std::size_t most_lines = 5;
  constexpr std::size_t indent = 12;
  const std::string shown = printable(clip(text, 4096));
  std::vector<std::string_view> lines = split_lines(shown);
  if (lines.empty()) lines.emplace_back("(nothing)");
  if (lines.size() > most_lines) {
    lines.resize(most_lines);
    lines.back() = "...";
  }
  for (const std::string_view line : lines) {
    terminal.line(terminal.paint(Style::dim, report::pad_right(fmt::format("  {}", label), indent)) +
                  report::fit(line, terminal.width() - indent));
    label = "";
  }
}

void print_missed(Terminal& terminal, const MutateResult& result, const Mutant& mutant) {
  const grade::CaseResult& failure = mutant.counterexample->result;
  const std::string place =
      fmt::format("{}:{}: {}", printable(result.source.filename().string()), mutant.line, mutant.change);
  terminal.line(terminal.paint(Style::bad, "missed") + "  " + report::fit(place, terminal.width() - 8));
  const auto [before, after] = changed_lines(mutant, terminal.width() - 4);
  terminal.line(terminal.paint(Style::bad, "  - " + before));
  terminal.line(terminal.paint(Style::good, "  + " + after));

  const Blob& input = mutant.counterexample->ready.input;
  print_labelled(terminal, "input", input.view().bytes());
  if (input.size() > 1024)
    print_labelled(terminal, "", fmt::format("({} in all)", to_string(ByteSize{input.size()})));
  const std::string_view reason = std::string_view(failure.message).substr(0, failure.message.find('\n'));
  print_labelled(terminal, to_string(failure.verdict), reason);
  terminal.line();
}

std::string lines_with(const MutateResult& result, Mutant::Status status) {
  constexpr std::size_t most_named = 12;
  std::set<int> lines;
  for (const Mutant& mutant : result.mutants) {
    if (mutant.status == status) lines.insert(mutant.line);
  }
  std::vector<std::string> names;
  for (const int line : lines) {
    if (names.size() <= most_named) names.push_back(names.size() < most_named ? std::to_string(line) : "...");
  }
  return fmt::format("{} {}", lines.size() == 1 ? "line" : "lines", join(names, ", "));
}

void print_tally(Terminal& terminal, const MutateResult& result) {
  using enum Mutant::Status;
  terminal.line(fmt::format("{} of {} on {}, in {}", count_of(result.built(), "mutant"),
                            printable(result.source.filename().string()), count_of(result.cases, "case"),
                            to_string(result.time)));
  const auto row = [&](std::size_t count, Style style, std::string_view name, const std::string& remark) {
    const std::vector<std::string> lines = report::wrap(remark, terminal.width() - 21);
    terminal.line(
        fmt::format("{:>6} {}{}", count,
                    terminal.paint(style, remark.empty() ? std::string(name) : report::pad_right(name, 14)),
                    lines.empty() ? "" : lines.front()));
    for (std::size_t index = 1; index < lines.size(); ++index)
      terminal.line(std::string(21, ' ') + lines[index]);
  };
  row(result.count(killed), Style::good, "killed", "");
  row(result.count(missed), result.count(missed) > 0 ? Style::bad : Style::good, "missed", "");
  if (const std::size_t count = result.count(undecided)) {
    row(count, Style::caution, "undecided",
        fmt::format("{}: {}", result.could_search ? "no input found that they fail on" : "pass every case",
                    lines_with(result, undecided)));
  }
  if (const std::size_t count = result.count(not_reached))
    row(count, Style::caution, "not reached", lines_with(result, not_reached));
  if (result.built() < result.mutants.size()) {
    terminal.line(terminal.paint(
        Style::dim, fmt::format("Left out: {} that do not compile, {} that build to the same binary.",
                                result.count(not_compiled), result.count(same_binary))));
  }
}

void print_next_steps(Terminal& terminal, const MutateResult& result, const std::string& save_command) {
  if (result.out_of_budget && !result.interrupted && !error_of(result)) {
    terminal.paragraph(fmt::format("The budget of {} was too short to try all; --budget raises it.",
                                   to_string(result.budget)));
  }
  if (!result.could_search && result.count(Mutant::Status::undecided) > 0) {
    terminal.paragraph(
        "Survivors were not stress-tested: give the problem an input_format, or pass --input-format or "
        "--generator.");
  }
  if (const std::vector<formats::SavedCase>& saved = result.saved.cases; !saved.empty()) {
    terminal.paragraph(fmt::format("Saved {} in {}{}.", count_of(saved.size(), "case"),
                                   display_path(saved.back().file).string(),
                                   result.saved.lock.empty() ? "" : " and updated the lock"));
  } else if (result.cases_needed > 0 && !result.error) {
    print_command(terminal, fmt::format("add {} to kill them", count_of(result.cases_needed, "case")),
                  save_command);
  }
}

Json mutant_json(const Mutant& mutant) {
  const bool is_killed = mutant.status == Mutant::Status::killed;
  Json json = {
      {"line", mutant.line},
      {"change", mutant.change},
      {"status", is_killed               ? "killed"
                 : mutant.counterexample ? "missed"
                                         : "undecided"},
      {"input", mutant.counterexample ? Json(printable(mutant.counterexample->ready.input.text())) : Json()},
      {"before", mutant.before},
      {"after", mutant.after}};
  if (is_killed) {
    json["case"] = mutant.killer;
  } else if (mutant.counterexample) {
    json["verdict"] = to_string(mutant.counterexample->result.verdict);
    json["message"] = printable(mutant.counterexample->result.message);
  } else {
    json["reached"] = mutant.status != Mutant::Status::not_reached;
    json["inputs_tried"] = mutant.inputs_tried;
  }
  return json;
}

}  // namespace

void print(Terminal& terminal, const MutateResult& result, const std::string& save_command) {
  for (const Mutant& mutant : result.mutants) {
    if (mutant.counterexample) print_missed(terminal, result, mutant);
  }
  print_tally(terminal, result);
  print_next_steps(terminal, result, save_command);
}

Json to_json(const MutateResult& result) {
  using enum Mutant::Status;
  Json mutants = Json::array();
  for (const Mutant& mutant : result.mutants) {
    if (mutant.status != not_compiled && mutant.status != same_binary) mutants.push_back(mutant_json(mutant));
  }
  Json saved = Json::array();
  for (const formats::SavedCase& each : result.saved.cases) saved.push_back(each.name);
  return {{"problem", result.problem},
          {"solution", display_path(result.source).string()},
          {"mutants", std::move(mutants)},
          {"not_compiled", result.count(not_compiled)},
          {"same_binary", result.count(same_binary)},
          {"not_reached", result.count(not_reached)},
          {"out_of_budget", result.out_of_budget},
          {"saved", std::move(saved)},
          {"seconds", seconds_in(result.time)}};
}

}  // namespace judge::commands::mutate
