#pragma once

#include <cstdint>
#include <string_view>

#include "problem/problem.hpp"

namespace judge::formats {

/// Reads "gen.py 200 {seed}": a program, looked for in each of `folders` in turn, then its arguments.
/// An interpreter in front, as in "python3 gen.py", is understood.
Tool parse_tool(std::string_view command, const std::vector<fs::path>& folders, const Location& where = {});

/// The tool with each {seed} in its arguments filled in.
Tool with_seed(Tool tool, std::uint64_t seed);

/// Makes `command` the problem's only checker: a program, or the name of a built-in one such as wcmp.
void set_checker(Problem& problem, std::string_view command, const std::vector<fs::path>& folders,
                 const Location& where = {});

/// Has every solution of the problem built with these sources, which are looked for in the folders.
void set_graders(Problem& problem, const std::vector<std::string>& names,
                 const std::vector<fs::path>& folders, const Location& where);

}  // namespace judge::formats
