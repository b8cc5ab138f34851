#pragma once

#include "cli/invocation.hpp"
#include "input/infer/infer.hpp"
#include "problem/problem.hpp"

namespace judge::cli {

namespace option {
inline constexpr Option statement{"--statement", "FILE",
                                  "Work out the description from this statement; - reads a paste"};
}

/// From --statement or the problem's own, its stored inputs and `more`. Throws an Error if nothing fits.
input::Draft draft_of(Invocation& invocation, const Problem& problem,
                      const std::vector<input::Sample>& more = {});

/// Gives a problem that has no description a draft, and shows it on standard error. Nothing if it has one, or
/// if there is nothing to go by, or if nothing fits, which a note then says.
std::optional<input::Draft> use_draft(Invocation& invocation, Problem& problem,
                                      const std::vector<input::Sample>& more = {});

/// `description`, `guessed`, `unread` and `exact`.
report::Json draft_fields(const input::Draft& draft);
/// The fields of a report, and `draft` if there is one.
report::Json with_draft(report::Json fields, const std::optional<input::Draft>& draft);
/// The sentences that qualify a result which rests on a draft that is not exact.
std::string caveat_of(const input::Draft& draft);
/// Prints them, unless the draft is exact.
void print_draft_caveat(report::Terminal& terminal, const std::optional<input::Draft>& draft);
/// "3 names are guessed and 1 sentence is unread"
std::string doubts_about(const input::Draft& draft);

}  // namespace judge::cli
