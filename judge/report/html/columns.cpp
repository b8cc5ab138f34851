#include "report/html/columns.hpp"

#include <algorithm>

#include "report/summary.hpp"

namespace judge::report::html {
namespace {

constexpr std::size_t most_columns = 240;
constexpr std::size_t most_named_cases = 24;

}  // namespace

Columns::Columns(const std::vector<suite::SolutionResult>& results) {
  std::vector<std::string_view> names;
  for (const suite::SolutionResult& judged : results) {
    for (const grade::CaseResult& result : judged.cases) {
      if (column_of_.emplace(result.name, 0).second) names.emplace_back(result.name);
    }
  }
  // A few cases of a single group have room for their own names.
  const bool names_cases = names.size() <= most_named_cases && std::ranges::all_of(names, [&](auto name) {
                             return group_of(name) == group_of(names.front());
                           });
  std::unordered_map<std::string_view, std::size_t> index_of;
  std::vector<std::vector<std::string_view>> members;
  for (const std::string_view name : names) {
    const std::string_view group = names_cases ? name.substr(name.rfind('/') + 1) : group_of(name);
    const auto [place, is_new] = index_of.emplace(group, groups_.size());
    if (is_new) {
      groups_.push_back({std::string(group)});
      members.emplace_back();
    }
    members[place->second].push_back(name);
  }

  cases_per_column_ = std::max<std::size_t>(1, (names.size() + most_columns - 1) / most_columns);
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    Group& group = groups_[index];
    for (const std::string_view name : members[index])
      column_of_[name] = size_ + group.cases++ / cases_per_column_;
    group.columns = (group.cases + cases_per_column_ - 1) / cases_per_column_;
    size_ += group.columns;
  }
}

std::vector<Columns::Cell> Columns::cells_of(const suite::SolutionResult& judged) const {
  std::vector<Cell> cells(size_);
  for (const grade::CaseResult& result : judged.cases) cells[column_of_.at(result.name)].push_back(&result);
  return cells;
}

std::vector<std::string> short_names(const std::vector<suite::SolutionResult>& results) {
  std::vector<std::string> names;
  names.reserve(results.size());
  for (const suite::SolutionResult& judged : results) names.push_back(judged.solution);
  if (names.empty()) return names;

  for (std::size_t slash = 0; (slash = names[0].find('/')) < names[0].size() - 1;) {
    const std::string folder = names[0].substr(0, slash + 1);
    const auto is_inside = [&](const std::string& name) {
      return name.starts_with(folder) && name != folder;
    };
    if (!std::ranges::all_of(names, is_inside)) break;
    for (std::string& name : names) name.erase(0, folder.size());
  }
  const std::string file = names[0].substr(std::min(names[0].size(), names[0].rfind('/')));
  if (std::ranges::all_of(names, [&](const std::string& name) { return name.ends_with(file); })) {
    for (std::string& name : names) name.resize(name.size() - file.size());
  }
  return names;
}

}  // namespace judge::report::html
