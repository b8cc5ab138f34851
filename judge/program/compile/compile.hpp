#pragma once

#include <string>
#include <vector>

#include "program/compile/job.hpp"
#include "program/compile/precompiled.hpp"
#include "program/placeholders.hpp"
#include "program/snapshot.hpp"

namespace judge::program {

// What a build's folder holds, besides the copies of the sources.
constexpr std::string_view executable_name = "program";
constexpr std::string_view warm_mark = "warm";  ///< Present if the warm-start stub was linked in.

struct Compiled {
  StepResult result;
  std::vector<fs::path> dependencies;  ///< Files that the compiler read and the snapshot lacks.
};

/// These fill the job's folder, in which the snapshot has been written.
Compiled compile_by_table(const Workshop& workshop, Job& job, const Snapshot& snapshot);
Compiled compile_c(const Workshop& workshop, const Job& job, const Snapshot& snapshot,
                   PrecompiledHeaders& headers);
Compiled run_build_script(const Job& job, const Snapshot& snapshot);

/// The values for a language's commands, with paths inside `folder`.
Placeholders placeholders_for(const Workshop& workshop, const Snapshot& snapshot, const fs::path& folder);

}  // namespace judge::program
