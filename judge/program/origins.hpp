#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace judge::program {

/// Programs are built from copies of their files, in this folder of a build.
constexpr std::string_view copies_folder = "source";

/// For each copy, by its path among the copies, the user's own file.
using Origins = std::map<std::string, fs::path>;

/// The user's file that a compiler or a runtime means by this path.
std::optional<fs::path> origin_of(const Origins& origins, std::string_view path);
/// A compiler's log or a run's standard error, with the user's files named in place of the copies.
std::string with_original_paths(const Origins& origins, std::string_view text);

}  // namespace judge::program
