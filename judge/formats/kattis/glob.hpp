#pragma once

#include <string>

namespace judge::formats::kattis {

/// Whether a pattern of submissions.yaml, with `*` and `{a,b}`, matches the path or a folder above it.
bool glob_covers(const std::string& pattern, const std::string& path);

}  // namespace judge::formats::kattis
