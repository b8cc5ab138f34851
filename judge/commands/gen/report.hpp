#pragma once

#include "commands/commands.hpp"
#include "commands/gen/gen.hpp"

namespace judge::commands::gen {

/// Prints inputs on standard output, with a line of --- between them.
class InputPrinter : public GenObserver {
 public:
  explicit InputPrinter(Terminal& terminal) : GenObserver(&terminal), terminal_(terminal) {}
  bool take_input(std::size_t position, const std::string& text) override;

 private:
  Terminal& terminal_;
};

/// What was written and saved. What was covered or fell short goes to standard error, where it spoils no
/// input.
void print(Terminal& terminal, const GenResult& result);
Json to_json(const GenResult& result);

}  // namespace judge::commands::gen
