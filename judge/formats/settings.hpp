#pragma once

#include <string>
#include <vector>

#include "program/settings.hpp"

namespace judge::formats {

/// The settings files that exist for a folder, weakest first: the user's config.yaml, the nearest judge.yaml.
std::vector<fs::path> settings_files(const fs::path& folder);
program::Settings read_settings(const std::vector<fs::path>& files);

}  // namespace judge::formats
