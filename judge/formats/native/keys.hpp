#pragma once

#include <string>
#include <vector>

/// The keys of problem.yaml and of case files. A test keeps the schemas and the manual in step with them.
namespace judge::formats::keys {

using Keys = std::vector<std::string>;

inline const Keys problem = {"format",       "title",        "source",       "time_limit", "time_multipliers",
                             "memory_limit", "output_limit", "input_format", "compare",    "tolerance",
                             "ignore_case",  "function",     "io",           "checker",    "interactor",
                             "validator",    "generator",    "grader",       "reference",  "solutions"};
inline const Keys io = {"read", "write"};
inline const Keys tool = {"program", "protocol"};
inline const Keys expectation = {"verdict", "score", "groups"};

inline const Keys group = {"format", "points", "depends_on", "constraints", "cases"};
inline const Keys test = {"name",    "input",         "input_file",    "generate",      "args",
                          "output",  "output_file",   "returns",       "time_limit",    "note",
                          "invalid", "right_outputs", "wrong_outputs", "reference_only"};
inline const Keys generate = {"seed", "count", "size", "set", "command"};

}  // namespace judge::formats::keys
