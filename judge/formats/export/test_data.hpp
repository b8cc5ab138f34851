#pragma once

#include "formats/export/contents.hpp"

namespace judge::formats {

/// Writes data/: the cases, numbered to keep their order, and the group files. With `tell_points`, the
/// output validator of each group is told what its cases are worth.
void write_test_data(const Problem& problem, const fs::path& data, bool tell_points);

}  // namespace judge::formats
