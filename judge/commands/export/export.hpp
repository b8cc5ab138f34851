#pragma once

#include "base/observer.hpp"
#include "commands/export/contents.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::exporting {

struct ExportResult {
  std::string problem;
  fs::path package;
  std::size_t cases = 0;
  std::vector<std::string> solutions;
  std::vector<Warning> warnings;  ///< What the format cannot hold.
};

/// Writes a Kattis package, as a folder or a zip, whole or not at all. Throws rather than overwrite anything.
ExportResult export_problem(grade::Context& context, const fs::path& out, Layout layout, Observer& observer);

}  // namespace judge::commands::exporting
