#pragma once

#include "commands/export/validators.hpp"

namespace judge::commands::exporting {

/// Writes data/: the cases, numbered to keep their order, and the group files.
void write_test_data(const PackageContents& contents, const fs::path& data, Worth worth);

}  // namespace judge::commands::exporting
