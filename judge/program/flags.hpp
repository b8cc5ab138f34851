#pragma once

#include "program/builder.hpp"
#include "program/language.hpp"

namespace judge::program {

/// The language's flags, then the options'. Paths in them are made absolute, as compilers run elsewhere.
Words flags_for(const Language& language, const BuildOptions& options);
/// Whether they give a C compiler headers, or places for them, that the judge knows nothing of.
bool adds_headers(const Words& flags);

}  // namespace judge::program
