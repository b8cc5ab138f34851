#include "commands/profile/variables.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "input/outline.hpp"

namespace judge::commands::profile {
namespace {

struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

Range range_in(const Setting& setting, const std::string& name) {
  for (const input::Parameter& parameter : input::parameters(setting.description)) {
    if (parameter.name == name)
      return {parameter.low.clamped(), std::max(parameter.low, parameter.high).clamped()};
  }
  return {};
}

/// A value that a `require` rules out, such as an even one, gives way to a neighbour.
void assign_near(Setting& setting, const Assignment& wanted) {
  const Range range = range_in(setting, wanted.name);
  for (const int offset : {0, -1, 1, -2, 2, -3, 3, -4, 4}) {
    const Assignment assignment{wanted.name, std::clamp(wanted.value, range.low, range.high) + offset};
    try {
      setting.description = setting.description.narrowed(to_string({assignment}));
      setting.assignments.push_back(assignment);
      return;
    } catch (const Error&) {
      continue;
    }
  }
}

}  // namespace

std::vector<Variable> variables_of(const input::Description& description) {
  std::vector<std::pair<int, Variable>> ranked;
  Setting lowest{description, {}};
  Setting middling{description, {}};
  for (const input::Parameter& parameter : input::parameters(description)) {
    const Range left = range_in(middling, parameter.name);
    if (left.low == left.high) continue;
    const bool follows_others =
        !parameter.is_shape && range_in(lowest, parameter.name).high < parameter.high.clamped();
    ranked.emplace_back(parameter.is_shape ? parameter.depth : -1,
                        Variable{parameter.name, parameter.low.clamped(), parameter.high.clamped(),
                                 parameter.is_shape, follows_others});
    assign_near(lowest, {parameter.name, parameter.low.clamped()});
    assign_near(middling, {parameter.name, left.low + std::llround(std::sqrt(left.high - left.low))});
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& left, const auto& right) { return left.first > right.first; });
  std::vector<Variable> variables;
  variables.reserve(ranked.size());
  for (auto& each : ranked) variables.push_back(std::move(each.second));
  return variables;
}

Setting setting_with(const input::Description& description, const Assignment& first,
                     const std::vector<Variable>& variables) {
  Setting setting{description, {}};
  assign_near(setting, first);
  for (const Variable& variable : variables) {
    if (variable.name == first.name) continue;
    std::int64_t value = variable.high;
    if (variable.follows_others) {
      const Range left = range_in(setting, variable.name);
      value = std::min(value, left.low + (left.high - left.low) / 2);
    }
    assign_near(setting, {variable.name, value});
  }
  return setting;
}

std::string to_string(const std::vector<Assignment>& assignments) {
  std::vector<std::string> words;
  words.reserve(assignments.size());
  for (const Assignment& assignment : assignments)
    words.push_back(assignment.name + "=" + std::to_string(assignment.value));
  return join(words, " ");
}

}  // namespace judge::commands::profile
