#pragma once

#include "commands/export/contents.hpp"

namespace judge::commands::exporting {

/// Fills an empty folder with a package in the legacy Kattis format, which every judge of that family reads.
void write_kattis_package(const PackageContents& contents, const fs::path& package,
                          std::vector<Warning>& warnings);

}  // namespace judge::commands::exporting
