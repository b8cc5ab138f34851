#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace judge::main {

/// A command line, taken apart to be corrected.
struct TypedLine {
  const cli::Command* command = nullptr;
  std::vector<std::string> operands;
  std::vector<std::string> options;  ///< With their values.
  std::string input_file;            ///< After <.
  std::string output_file;           ///< After >.
};

inline bool takes_solution(const cli::Command& command) {
  return command.operands.find("SOLUTION") != std::string_view::npos;
}

/// Spells the operands as the files and problems at hand do, and puts them where the command wants them. If
/// they are those of another command, it changes to that.
void correct_operands(TypedLine& line);

}  // namespace judge::main
