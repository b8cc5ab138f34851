#pragma once

#include "formats/kattis/package.hpp"

namespace judge::formats::kattis {

/// Reads problem.yaml, and DOMjudge's .timelimit and domjudge-problem.ini. Any of them may be absent.
void read_metadata(Package& package);

}  // namespace judge::formats::kattis
