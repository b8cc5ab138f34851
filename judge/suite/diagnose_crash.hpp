#pragma once

#include <string>

#include "grade/context.hpp"
#include "grade/ready_case.hpp"

namespace judge::suite {

/// Lines to add to the message of an RE: "a.cpp:14: index 5 is outside a vector of size 5", then the source
/// line. A C or C++ solution is built again with checks and run again. Empty if that shows nothing.
std::string diagnose_crash(const grade::Context& context, grade::Worker& worker,
                           const grade::BuiltSolution& built, program::BuildOptions options,
                           const grade::ReadyCase& ready);

}  // namespace judge::suite
