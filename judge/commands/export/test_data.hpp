#pragma once

#include "commands/export/contents.hpp"

namespace judge::commands::exporting {

/// Writes data/: the cases, numbered to keep their order, and the group files. With `tell_points`, the
/// output validator of each group is told what its cases are worth.
void write_test_data(const Problem& problem, const fs::path& data, bool tell_points);

}  // namespace judge::commands::exporting
