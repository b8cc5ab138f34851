#pragma once

#include "cli/command.hpp"

/// The options that several commands share, so that each has one name and one meaning.
namespace judge::cli::option {

inline constexpr Option tests{"--tests", "PATH", "Take the cases from this folder, .zip or YAML file"};
inline constexpr Option input_format{"--input-format", "DESCRIPTION",
                                     "Describe the input, as in 'n: 1..1e5; a[n]: 1..1e9'"};
inline constexpr Option time_limit{"--time-limit", "TIME", "CPU time for one case, such as 2s or 500ms"};
inline constexpr Option memory_limit{"--memory-limit", "SIZE", "Peak resident memory, such as 256MiB"};
inline constexpr Option output_limit{"--output-limit", "SIZE", "Most output for one case, such as 64MiB"};
inline constexpr Option compare{"--compare", "MODE",
                                "tokens (default), lines, exact, unordered-lines or unordered-tokens",
                                "tokens lines exact unordered-lines unordered-tokens"};
inline constexpr Option tolerance{"--tolerance", "ERROR",
                                  "Accept reals within this absolute or relative error, such as 1e-6"};
inline constexpr Option ignore_case{"--ignore-case", "", "Accept Yes for YES"};
inline constexpr Option checker{"--checker", "PROGRAM",
                                "Judge output with this testlib checker, or a built-in one such as wcmp"};
inline constexpr Option interactor{"--interactor", "PROGRAM", "Talk to this testlib interactor"};
inline constexpr Option grader{"--grader", "FILE",
                               "Build solutions with this source, which has main; may be repeated"};
inline constexpr Option io{"--io", "READ,WRITE", "Files in place of standard input and output: a.in,a.out"};
inline constexpr Option function{"--function", "SIGNATURE",
                                 "Call a bare function, as in 'int solve(int[] a)'"};

inline constexpr Option lang{"--lang", "NAME", "The solution's language, in place of its extension's",
                             "c cpp java python pypy rust perl javascript v8 go kotlin csharp mono"};
inline constexpr Option flags{"--flags", "FLAGS", "More flags for the compiler, such as '-DLOCAL'"};
inline constexpr Option debug{"--debug", "",
                              "Build with sanitizers and checks, and widen the limits to suit"};

inline constexpr Option jobs{"--jobs", "N", "Programs to run at once (default: the usable cores)", "", "-j"};
inline constexpr Option no_sandbox{"--no-sandbox", "", "Let programs reach files, processes and the network"};
inline constexpr Option no_cache{"--no-cache", "", "Reuse no earlier build, input, answer or result"};

inline constexpr Option cases{"--case", "GLOB", "Only the cases or groups with such a name; may be repeated"};
inline constexpr Option fail_fast{"--fail-fast", "", "Stop at the first failure"};
inline constexpr Option shard{"--shard", "K/N", "Do part K of N, for `judge merge` to join"};
inline constexpr Option watch{"--watch", "", "Judge again whenever the source or the cases are saved"};

inline constexpr Option seed{"--seed", "N", "The seed of the random inputs"};
inline constexpr Option set{"--set", "NAME=RANGE", "Narrow a variable: n=5, n=1..8, n=max; may be repeated"};
inline constexpr Option save{"--save", "", "Keep the result among the problem's cases"};
inline constexpr Option name{"--name", "NAME", "The name of what is saved"};

inline constexpr Option json{"--json", "", "Print one JSON object in place of the report"};
inline constexpr Option junit{"--junit", "FILE", "Also write a JUnit XML report"};
inline constexpr Option html{"--html", "FILE", "Also write a self-contained HTML report"};
inline constexpr Option verbose{"--verbose", "", "Show every case and every failure, and clip nothing", "",
                                "-v"};
inline constexpr Option color{"--color", "WHEN", "auto (default), always or never", "auto always never"};
inline constexpr Option help{"--help", "", "Show this help", "", "-h"};

/// Those that stand in for a problem's settings, but for --tests.
inline OptionGroup problem_group() {
  return {"Problem settings",
          {input_format, time_limit, memory_limit, output_limit, compare, tolerance, ignore_case, checker,
           interactor, grader, io, function}};
}
inline OptionGroup build_group() { return {"Building", {lang, flags, debug}}; }
inline OptionGroup session_group() { return {"Running", {jobs, no_sandbox, no_cache}}; }
inline OptionGroup report_group() { return {"Report files", {junit, html}}; }
inline OptionGroup output_group() { return {"Output", {json, color, help}}; }

}  // namespace judge::cli::option
