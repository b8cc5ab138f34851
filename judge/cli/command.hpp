#pragma once

#include <cstddef>
#include <limits>
#include <string_view>
#include <vector>

namespace judge::cli {

class Invocation;

struct Option {
  std::string_view name;  ///< "--time-limit"
  std::string_view
      value;  ///< "TIME"; empty for a flag. FILE, DIR, PATH, PROGRAM and SOLUTION complete as paths.
  std::string_view help;
  std::string_view choices;     ///< The values worth completing, separated by blanks.
  std::string_view short_name;  ///< "-j"
};

struct OptionGroup {
  std::string_view title;
  std::vector<Option> options;
};

struct Example {
  std::string_view line;
  std::string_view purpose;
};

/// One command. The parser, --help, the manual page and the shell completions are all made from these.
struct Command {
  static constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

  std::string_view name;
  std::string_view operands;  ///< "[PROBLEM] SOLUTION..."
  std::string_view summary;   ///< Fits on one line beside the name.
  std::string_view description;
  std::size_t fewest_operands = 0;
  std::size_t most_operands = 0;
  std::vector<OptionGroup> groups;  ///< The output options of every command are added to these.
  std::vector<Example> examples;
  int (*run)(Invocation&) = nullptr;  ///< Returns the exit status.
};

}  // namespace judge::cli
