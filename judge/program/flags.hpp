#pragma once

#include <string_view>
#include <vector>

#include "program/builder.hpp"
#include "program/language.hpp"

namespace judge::program {

/// The language's flags, then the source's and the options'. Paths in them are made absolute, as compilers
/// run elsewhere.
Words flags_for(const Language& language, const Source& source, const BuildOptions& options);
/// The variables of the judge's environment that compilers of this family get, with absolute paths.
Words compiler_environment(Family family);

/// Whether they give a C compiler headers, or places for them, that the judge knows nothing of.
bool adds_headers(const Words& flags);
bool has_sanitizer(const Words& flags);
/// What follows each use of an option, joined to it or as the next word.
Words values_of(const Words& flags, std::string_view option);
/// Where these flags and the environment have a C compiler look, besides its own folders.
std::vector<fs::path> header_folders(const Words& flags);
std::vector<fs::path> library_folders(const Words& flags);

/// Of a variable such as CPATH, made absolute.
Words folders_in_variable(const char* name);

}  // namespace judge::program
