#pragma once

#include "cli/invocation.hpp"
#include "formats/settings_writer.hpp"
#include "problem/problem.hpp"

// The options that stand in for a problem's settings.
namespace judge::cli {

/// The command that an option gives, with its file looked for here and then in the problem's folder.
std::optional<Tool> tool_given(const Arguments& arguments, const Option& option, const Problem& problem);
/// Applies --tests and the options of option::problem_group.
void apply_overrides(const Arguments& arguments, Problem& problem);
/// Saves these keys of problem.yaml, and the description, checker and the like that were typed, and says so.
formats::SavedSettings save_settings(Invocation& invocation, const Problem& problem,
                                     formats::NewSettings settings = {});

}  // namespace judge::cli
