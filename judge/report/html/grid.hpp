#pragma once

#include <string>
#include <vector>

#include "report/document.hpp"
#include "report/html/columns.hpp"

namespace judge::report::html {

struct GridRow {
  const suite::SolutionResult& judged;
  std::string name;                          ///< The short one.
  const Document::Cell* expected = nullptr;  ///< Only in `verify`.
  std::string anchor;                        ///< Of what went wrong, and the start of its cells' anchors.
};

/// Whether there is a failure or a message for its anchor to lead to.
bool has_fault(const suite::SolutionResult& judged);

/// A row for each solution and a cell for each column. A cell that did not pass links to a panel, which the
/// style sheet shows only while it is the page's target.
std::string verdict_grid(const std::vector<GridRow>& rows, const Columns& columns);

}  // namespace judge::report::html
