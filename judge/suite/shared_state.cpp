#include "suite/shared_state.hpp"

#include <fmt/format.h>

#include <span>

#include "base/text.hpp"
#include "grade/grade_case.hpp"

namespace judge::suite {
namespace {

constexpr std::size_t most_cases_in_one_process = 6;
constexpr std::size_t longest_earlier_call = 1 << 16;

/// Empty if the case is not written out, is large or does not fit.
std::string call_of_case(const grade::Context& context, const functions::Driver& driver, const Case& test) {
  const functions::FunctionCalls& calls = context.inputs.functions();
  const auto* arguments = std::get_if<FunctionArguments>(&test.input);
  const auto* text = std::get_if<Blob>(&test.input);
  try {
    if (test.reference_only) return {};
    if (arguments != nullptr && arguments->json.size() < longest_earlier_call)
      return calls.call_input(driver, *arguments).text();
    if (text != nullptr && text->size() < longest_earlier_call)
      return calls.call_input(driver, context.inputs.cleaned(*text)).text();
  } catch (const Error&) {
    return {};  // That case reports its own fault.
  }
  return {};
}

}  // namespace

grade::CaseResult SharedStateCheck::check(grade::Worker& worker, const grade::BuiltSolution& built,
                                          const grade::ReadyCase& ready, grade::CaseResult alone) {
  if (alone.verdict != Verdict::accepted || !built.driver || !built.driver->is_leetcode_style) return alone;
  const std::span<const Case> cases = context_.problem.cases;
  const auto position = static_cast<std::size_t>(ready.test - cases.data());
  if (position >= most_cases_in_one_process) return alone;

  // The site has more cases than a page shows, so an only case follows itself.
  grade::BuiltSolution in_series = built;
  std::vector<std::string> earlier;
  for (const Case& test : cases.first(cases.size() == 1 ? 1 : position)) {
    const std::string call = call_of_case(context_, *built.driver, test);
    if (!call.empty()) earlier.push_back(test.name);
    in_series.driver->earlier_calls += call;
  }
  if (earlier.empty()) return alone;

  const grade::RunOptions options{.confirm = false};
  grade::Execution execution = execute(context_, worker, in_series, ready, options);
  const std::string output = execution.output.text();
  const std::vector<std::string_view> results = split_lines(output);
  if (results.size() < earlier.size()) return alone;
  execution.output = Blob(results.size() > earlier.size() ? std::string(results.back()) + '\n' : "");
  grade::CaseResult result = conclude(context_, worker, built, ready, execution, options);
  // Time and memory add up over the series, so they prove nothing.
  if (result.verdict != Verdict::wrong_answer && result.verdict != Verdict::runtime_error) return alone;

  result.hint = fmt::format(
      "it passes alone, but not after {} in one process, as on LeetCode; reset each global, static or class "
      "variable",
      printable(join_some(earlier, 2)));
  if (context_.problem.policies.solutions_are_functions) return result;
  if (!has_warned_.exchange(true))
    observer_.warn(
        {{},
         fmt::format("{} on {}: {}", printable(built.solution.name), printable(alone.name), result.hint)});
  return alone;
}

}  // namespace judge::suite
