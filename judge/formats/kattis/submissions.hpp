#pragma once

#include "formats/kattis/package.hpp"

namespace judge::formats::kattis {

/// Lists the jury's submissions with what is expected of each, and picks a reference. Needs the cases.
void read_submissions(Package& package);

}  // namespace judge::formats::kattis
