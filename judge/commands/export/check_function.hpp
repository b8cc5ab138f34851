#pragma once

#include "commands/export/contents.hpp"

namespace judge::commands::exporting {

/// A Python output validator, written into `scratch`, that reads the input by its description and calls this
/// driver of a check function. A Wrapper must hold the driver in the role "function".
Tool validator_calling(const PackageContents& contents, const Tool& driver, const fs::path& scratch);

}  // namespace judge::commands::exporting
