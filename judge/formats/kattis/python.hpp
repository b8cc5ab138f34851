#pragma once

#include <string>

#include "base/error.hpp"

namespace judge::formats::kattis {

/// Whether a .py file is plainly Python 2, which that extension meant in older packages.
bool is_python2(const fs::path& file);

/// The language to run a jury's submission in, or empty to go by its extension. Kattis and DOMjudge run
/// Python on PyPy, and a package's time limit counts on that.
std::string language_for_submission(const fs::path& program);

}  // namespace judge::formats::kattis
