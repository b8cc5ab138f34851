#pragma once

#include "formats/kattis/package.hpp"

namespace judge::formats::kattis {

/// The files and folders in `folder` that may be programs: no headers, notes or compiled leftovers.
std::vector<fs::path> programs_in(Package& package, const fs::path& folder);

/// Finds the output validators or the interactor, the input validators and the grader.
void read_tools(Package& package);

}  // namespace judge::formats::kattis
