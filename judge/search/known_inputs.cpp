#include "search/known_inputs.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace judge::search {

std::vector<const Case*> known_cases(const Problem& problem) {
  std::vector<std::pair<std::uint64_t, const Case*>> by_size;
  for (const Case& test : problem.cases) {
    if (test.reference_only) continue;
    std::uint64_t size = std::numeric_limits<std::uint64_t>::max();
    if (const auto* stored = std::get_if<Blob>(&test.input)) size = stored->size();
    if (const auto* arguments = std::get_if<FunctionArguments>(&test.input)) size = arguments->json.size();
    by_size.emplace_back(size, &test);
  }
  std::ranges::sort(by_size);
  std::vector<const Case*> cases;
  cases.reserve(by_size.size());
  for (const auto& entry : by_size) cases.push_back(entry.second);
  return cases;
}

std::optional<Candidate> known_input(const grade::Context& context, grade::Worker& worker, const Case& test,
                                     const input::Description* description) {
  try {
    const Blob text = context.inputs.of(worker, test);
    if (description != nullptr && description->validate(text.view().bytes(), input::Layout::lenient))
      return std::nullopt;
    // What a function returns is no answer for the input as text.
    const bool is_call = std::holds_alternative<FunctionArguments>(test.input);
    return Candidate{.input = text,
                     .scale = scale_of(text),
                     .origin = "case " + test.name,
                     .test = is_call ? nullptr : &test};
  } catch (const Error&) {
    return std::nullopt;  // A broken case is for `verify` to report, and a search can do without it.
  }
}

std::uint64_t scale_of(const Blob& input) {
  constexpr std::uint64_t bytes_per_step = 8;
  return 1 + input.size() / bytes_per_step;
}

}  // namespace judge::search
