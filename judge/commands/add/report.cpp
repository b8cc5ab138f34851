#include "commands/add/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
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

void print(Terminal& terminal, const AddedPage& added) {
  const auto is_new = std::mem_fn(&formats::SavedCase::is_new);
  const auto first = std::find_if(added.saved.begin(), added.saved.end(), is_new);
  const auto count = static_cast<std::size_t>(std::count_if(added.saved.begin(), added.saved.end(), is_new));
  if (count > 0) {
    terminal.line(fmt::format("Added {} to {}", count_of(count, "example"),
                              printable(display_path(first->file).native())));
  }
  if (count < added.saved.size())
    terminal.line(fmt::format("There already: {}", count_of(added.saved.size() - count, "example")));
  if (!added.statement.empty())
    terminal.line("Kept the page as " + printable(display_path(added.statement).native()));
}

Json to_json(const AddedPage& added) {
  Json json = to_json(AddedCase{added.problem, added.saved.front()});
  for (const formats::SavedCase& saved : added.saved) {
    json["cases"].push_back(saved.name);
    if (saved.is_new) json["added"] = true;
  }
  return json;
}

}  // namespace judge::commands::add
