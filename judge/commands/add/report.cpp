#include "commands/add/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace judge::commands::add {

void print(Terminal& terminal, const AddedCase& added) {
  const std::string name = terminal.paint(Style::bold, printable(added.saved.name));
  const std::string file = printable(display_path(added.saved.file).native());
  if (!added.saved.is_new)
    return terminal.line(fmt::format("This case is there already: {} in {}", name, file));

  terminal.line(fmt::format("Added {} to {}", name, file));
  const std::string answer = added.answer_lines ? count_of(*added.answer_lines, "line") + " of answer"
                             : added.reference.empty()
                                 ? "no answer, so its output will be shown but not checked"
                                 : printable(added.reference) + " gives the answer";
  terminal.paragraph(fmt::format("{} of input; {}", count_of(added.input_lines, "line"), answer), 2);
}

Json to_json(const AddedCase& added) {
  return {{"problem", added.problem},
          {"case", added.saved.name},
          {"file", display_path(added.saved.file).string()},
          {"added", added.saved.is_new}};
}

}  // namespace judge::commands::add
