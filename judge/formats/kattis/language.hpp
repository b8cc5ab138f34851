#pragma once

#include <string>

#include "base/error.hpp"

namespace judge::formats::kattis {

/// Whether a .py file says so in its #! line, or uses what only Python 2 has.
bool is_python2(const fs::path& file);

/// The language of a jury's submission, or empty where its extension tells it. Kattis runs Python on PyPy,
/// so that is used if it is installed, and it takes .pl for Prolog.
std::string language_for_submission(const fs::path& program, bool may_be_python2);

/// The judge's name for one of the format's language codes, given to a submission that was `guessed` to be
/// in some language.
std::string language_of_code(const std::string& code, const std::string& guessed);

}  // namespace judge::formats::kattis
