#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace judge::main {

using Words = std::vector<std::string>;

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

/// Reads words as the command would, were its options spelt right. Nothing if one of them is not its own.
std::optional<TypedLine> read_line(const cli::Command& command, const Words& words, bool guesses);

/// Spells the operands as the files and problems at hand do, and puts them where the command wants them. If
/// they are those of another command, it changes to that.
void correct_operands(TypedLine& line);

}  // namespace judge::main
