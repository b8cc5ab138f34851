#pragma once

#include <functional>
#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "commands/verify/result.hpp"

namespace judge::commands::verify {

/// Gives the command to paste for these words, such as {"verify", "sum", "--update"}.
using CommandLine = std::function<std::string(const std::vector<std::string>&)>;

/// The table of solutions by groups, each surprise in full, the findings, and a closing line.
void print(Terminal& terminal, const VerifiedProblem& problem, const CommandLine& command_line);
/// The last line of a run over several problems.
void print_total(Terminal& terminal, const VerifyResult& result);

/// How many problems and solutions are as they should be.
std::string headline_of(const VerifyResult& result);
/// For --html and --junit.
void describe(report::Document& document, const VerifyResult& result);

Json to_json(const VerifyResult& result);
/// The result of a whole run, from the reports of all its shards.
VerifyResult verify_from_shards(const std::vector<Json>& reports);

}  // namespace judge::commands::verify
