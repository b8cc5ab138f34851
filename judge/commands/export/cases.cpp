#include "commands/export/cases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "commands/export/input_validator.hpp"
#include "input/model/print.hpp"
#include "input/read/reader.hpp"
#include "score/subtasks.hpp"
#include "suite/selection.hpp"

namespace judge::commands::exporting {
namespace {

/// The exported validator is strict, and so may the solutions on another judge be.
Blob in_strict_layout(const input::Description& description, const Case& test, const Blob& text) {
  const Blob::View view = text.view();
  if (!description.validate(view.bytes())) return text;
  const auto reading = input::read(description.syntax(), view.bytes(), input::Layout::lenient);
  if (const auto* violation = std::get_if<input::Violation>(&reading)) throw violation->in(test.name);
  return Blob(input::print(description.syntax(), std::get<input::Values>(reading)));
}

/// Empty if the ranges in the group's other flags say everything.
std::string flag_for_conditions(const grade::Context& context, std::size_t group) {
  const input::Description* narrowed = context.inputs.description_for({.group = group});
  if (narrowed == nullptr || narrowed->text() == context.inputs.description()->text()) return "";
  return fmt::format("conditions-{}", group + 1);
}

Case case_for_export(const grade::Context& context, grade::Worker& worker, const Case& original) {
  const grade::ReadyCase ready = prepare_case(context, worker, original);
  if (!ready.answer && grade::needs_answers(context.problem)) {
    throw Error(original.where, fmt::format("the case {} has no answer to export", original.name),
                "give it an output, or give the problem a reference");
  }
  Case test = original;
  test.input = ready.input;
  test.answer = Blob();
  if (ready.answer) {
    const bool is_returned = ready.arguments() != nullptr;
    test.answer = is_returned ? context.inputs.functions().output_text(*ready.answer) : *ready.answer;
  }
  if (const input::Description* description = context.inputs.description_for(original)) {
    test.input = in_strict_layout(*description, original, ready.input);
    test.validator_arguments = validator_flags_for(*description);
    if (std::string flag = flag_for_conditions(context, test.group); !flag.empty())
      test.validator_arguments.push_back(std::move(flag));
  }
  return test;
}

/// A group will also hold the cases of those it depends on, so its constraints must suit them too.
void drop_flags_that_borrowed_cases_break(const grade::Context& context, std::vector<Case>& cases) {
  for (std::size_t group = 0; group < context.problem.groups.size(); ++group) {
    if (!context.problem.groups[group].constraints) continue;
    const std::vector<std::size_t> needed = score::prerequisites_of(context.problem, group);
    const input::Description* narrowed = context.inputs.description_for({.group = group});
    const bool is_broken = std::any_of(cases.begin(), cases.end(), [&](const Case& test) {
      return narrowed != nullptr && std::binary_search(needed.begin(), needed.end(), test.group) &&
             narrowed->validate(std::get<Blob>(test.input).view().bytes());
    });
    for (Case& test : cases) {
      if (is_broken && test.group == group) test.validator_arguments.clear();
    }
  }
}

}  // namespace

std::vector<Case> cases_for_export(const grade::Context& context, Observer& observer) {
  const std::vector<std::size_t> chosen = suite::select_cases(context.problem, {});
  std::vector<Case> cases(chosen.size());
  context.session.workers.for_each(chosen.size(), [&](grade::Worker& worker, std::size_t index) {
    observer.progress("preparing cases", index, chosen.size());
    cases[index] = case_for_export(context, worker, context.problem.cases[chosen[index]]);
  });
  drop_flags_that_borrowed_cases_break(context, cases);
  return cases;
}

std::map<std::string, const input::Description*> conditioned_descriptions(const grade::Context& context) {
  std::map<std::string, const input::Description*> descriptions;
  for (std::size_t group = 0; group < context.problem.groups.size(); ++group)
    descriptions[flag_for_conditions(context, group)] = context.inputs.description_for({.group = group});
  descriptions.erase("");
  return descriptions;
}

}  // namespace judge::commands::exporting
