#pragma once

#include "program/snapshot.hpp"

namespace judge::program {

/// Chooses the main file and class, and gives files the names that their compiler insists on.
void choose_entry_point(Snapshot& snapshot, const Source& source, const Language& language,
                        const Words& standard_modules);

}  // namespace judge::program
