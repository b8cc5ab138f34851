#pragma once

#include <string_view>

#include "program/snapshot.hpp"

namespace judge::program {

// A program is built and run in folders of the judge's, so it reaches the user's other files only by a path
// that it is given, spells or derives. These look for that, and err towards yes.

/// Whether the text holds an absolute path that leads elsewhere than to the system's files.
bool names_outside_path(std::string_view text);
/// Whether, with every file in its reach, the program may read one that the snapshot lacks.
bool may_read_outside(const Snapshot& snapshot, const Language& language);

}  // namespace judge::program
