#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "suite/solution_result.hpp"

namespace judge::report::html {

/// The columns of the grid of verdicts. With too many cases for a screen, neighbours share a column.
class Columns {
 public:
  struct Group {
    std::string name;
    std::size_t cases = 0;
    std::size_t columns = 0;
  };
  using Cell = std::vector<const grade::CaseResult*>;

  /// The results must outlive this.
  explicit Columns(const std::vector<suite::SolutionResult>& results);

  const std::vector<Group>& groups() const { return groups_; }
  std::size_t size() const { return size_; }
  std::size_t cases() const { return column_of_.size(); }
  std::size_t cases_per_column() const { return cases_per_column_; }
  /// One for each column. A solution that was judged in a shard leaves some of them empty.
  std::vector<Cell> cells_of(const suite::SolutionResult& judged) const;

 private:
  std::vector<Group> groups_;
  std::unordered_map<std::string_view, std::size_t> column_of_;
  std::size_t size_ = 0;
  std::size_t cases_per_column_ = 1;
};

/// The solutions' names without the folders that all of them are in, and without a file name that all have.
std::vector<std::string> short_names(const std::vector<suite::SolutionResult>& results);

}  // namespace judge::report::html
