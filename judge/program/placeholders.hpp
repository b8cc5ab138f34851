#pragma once

#include <map>
#include <string>

#include "program/settings.hpp"

namespace judge::program {

/// By name, without the braces.
using Placeholders = std::map<std::string, Words>;

/// A word that is just {name} becomes all of its words; inside a word they are joined by blanks.
/// Placeholders without a value stay.
Words fill(const Words& command, const Placeholders& values);

/// {memory} and the sizes of heaps and stacks that follow from it.
Placeholders sizes_for(ByteSize memory_limit);

/// Throws an Error for a placeholder that is never filled in.
void check_placeholders(const Words& command, const Location& where);

}  // namespace judge::program
