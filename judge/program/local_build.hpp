#pragma once

#include "program/snapshot.hpp"

namespace judge::program {

/// The language with LOCAL wherever its commands have ONLINE_JUDGE.
Language without_online_judge(Language language);
/// A -D for each macro with LOCAL or DEBUG in its name that these C or C++ sources test and never define.
Words debug_macro_flags(const Snapshot& snapshot);

}  // namespace judge::program
