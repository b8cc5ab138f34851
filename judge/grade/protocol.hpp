#pragma once

#include <vector>

#include "grade/execution.hpp"
#include "grade/ready_case.hpp"
#include "problem/problem.hpp"

/// How checkers and interactors are called and understood, by testlib's rules or Kattis's.
namespace judge::grade {

/// The file in which a testlib interactor leaves a record for the checker.
inline constexpr const char* interactor_record = "output";

/// Adds the arguments and files. `output` is null for an interactor.
void add_case_files(process::Command& command, const Tool& tool, const Problem& problem,
                    const ReadyCase& ready, const Blob& answer, const Blob* output);

int accepting_code(Protocol protocol);
bool gives_scores(const Problem& problem);

/// AC or WA. Throws a ProblemFault for any other ending. Where the problem has no scores, only full marks
/// pass.
CaseOutcome read_outcome(const std::string& title, Protocol protocol, const Problem& problem,
                         const process::Result& result);

/// The case's own, or else the problem's.
const std::vector<std::string>& checker_arguments(const Problem& problem, const ReadyCase& ready);

}  // namespace judge::grade
