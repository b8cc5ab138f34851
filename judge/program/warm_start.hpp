#pragma once

#include "base/cache.hpp"
#include "process/runner.hpp"
#include "program/builder.hpp"

namespace judge::program {

/// Lets a command of this program start warm, if its language has a way. For the JVM and C# that takes a
/// server, which is compiled when it is first needed, since most commands never need it.
void allow_warm_start(process::Runner& runner, const Cache& cache, const Builder& builder,
                      const Program& program, process::Command& command);

}  // namespace judge::program
