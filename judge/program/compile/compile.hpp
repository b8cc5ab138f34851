#pragma once

#include <optional>
#include <string>
#include <vector>

#include "program/compile/build_folder.hpp"
#include "program/compile/precompiled.hpp"
#include "program/placeholders.hpp"
#include "program/snapshot.hpp"

namespace judge::program {

// What a build's folder holds, besides the copies of the sources.
constexpr std::string_view executable_name = "program";
constexpr std::string_view log_name = "log";
constexpr std::string_view warm_mark = "warm";  ///< Present if the warm-start stub was linked in.

struct Compiled {
  StepResult result;
  Dependencies dependencies;
};

struct BuildOutcome {
  std::optional<Artifact> artifact;  ///< Absent after a compile error, which is never cached.
  std::string log;
};

/// Builds a snapshot in the way of its language, and stores what was made.
BuildOutcome compile(const BuildContext& context, const Snapshot& snapshot, PrecompiledHeaders& headers,
                     std::string_view kind, const Hash& recipe);

/// These fill the folder, in which the snapshot has been written.
Compiled compile_by_table(const BuildContext& context, BuildFolder& folder, const Snapshot& snapshot);
Compiled compile_c(const BuildContext& context, const BuildFolder& folder, const Snapshot& snapshot,
                   PrecompiledHeaders& headers);
Compiled run_build_script(const BuildFolder& folder, const Snapshot& snapshot);
/// Nothing unless the source is a program of a Cargo project.
std::optional<Compiled> compile_with_cargo(const BuildContext& context, BuildFolder& folder,
                                           const Snapshot& snapshot);

/// The values for a language's commands, with paths inside `folder`.
Placeholders placeholders_for(const BuildContext& context, const Snapshot& snapshot, const fs::path& folder);

}  // namespace judge::program
