#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/units.hpp"
#include "cli/command.hpp"

namespace judge::cli {

/// What was typed after the command's name. An option that the command lacks reads as not given.
class Arguments {
 public:
  /// Throws an Error for an unknown option, a missing value or a wrong number of operands.
  Arguments(const Command& command, const std::vector<std::string>& words);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(const Option& option) const { return given_.contains(option.name); }
  std::vector<std::string> all(const Option& option) const;
  std::optional<std::string> text(const Option& option) const;  ///< The last one given.
  std::optional<std::uint64_t> number(const Option& option, std::uint64_t least = 0) const;
  std::optional<Duration> duration(const Option& option) const;
  /// Those of these options that were given, as words to type again.
  std::vector<std::string> repeat(const std::vector<Option>& options) const;

 private:
  std::vector<std::string> operands_;
  std::map<std::string_view, std::vector<std::string>> given_;
};

/// Stands for an option in an error, as a file name stands for a file.
inline Location location_of(const Option& option) { return {.file = option.name}; }

/// The command's own groups, then those of every command.
std::vector<OptionGroup> option_groups(const Command& command);
/// The options of all those groups.
std::vector<Option> options_of(const Command& command);
/// By its long or its short name.
std::optional<Option> find_option(const Command& command, std::string_view word);

}  // namespace judge::cli
