#include "commands/add/add.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/native/case_file.hpp"
#include "problem/description.hpp"

namespace judge::commands::add {
namespace {

std::string as_plain_lines(const std::string& bytes) {
  return formats::with_last_newline(with_lf_endings(decode_if_marked(bytes)));
}

std::optional<std::string> objection_to_new_input(const Problem& problem, const std::string& text) {
  const std::optional<input::Description> description = description_of(problem);
  if (!description) return std::nullopt;
  const auto violation = description->validate(text, input::Layout::lenient);
  if (!violation) return std::nullopt;
  return fmt::format("line {} of this input breaks the description: {}", violation->line, violation->message);
}

const Case* contradicted_case(const Problem& problem, const formats::NewCase& test) {
  if (!test.answer || !checker_programs(problem.checking).empty()) return nullptr;
  for (const Case& old : problem.cases) {
    const Blob* input = std::get_if<Blob>(&old.input);
    if (input == nullptr || !old.answer || input->size() != test.input.size()) continue;
    if (input->view().bytes() == test.input && split_words(old.answer->text()) != split_words(*test.answer))
      return &old;
  }
  return nullptr;
}

}  // namespace

formats::NewCase split_input_and_answer(std::string_view text) {
  std::string decoded = decode_if_marked(text);
  if (decoded.find('\n') == std::string::npos) decoded = with_lf_endings(decoded);
  formats::NewCase test;
  for (const std::string_view line : split_lines(decoded)) {
    if (!line.starts_with("---") || trim(line) != "---") continue;
    if (test.answer) {
      throw Error("more than one line is ---, so it is unclear where the answer starts",
                  "give the input and the answer as two files; - stands for standard input");
    }
    const auto start = static_cast<std::size_t>(line.data() - decoded.data());
    test.input = decoded.substr(0, start);
    test.answer = decoded.substr(std::min(start + line.size() + 1, decoded.size()));
  }
  if (!test.answer) test.input = decoded;
  return test;
}

AddedCase add_case(const Problem& problem, formats::NewCase test, Observer& observer) {
  if (problem.comparison.mode != compare::Mode::exact) {
    test.input = as_plain_lines(test.input);
    if (test.answer) test.answer = as_plain_lines(*test.answer);
  }
  AddedCase added{.problem = problem.name, .input_lines = split_lines(test.input).size()};
  if (test.answer) added.answer_lines = split_lines(*test.answer).size();
  if (problem.reference) added.reference = problem.reference->name;
  // What was pasted is saved first, so that no later complaint loses it.
  added.saved = formats::save_cases(problem, {test}, "added").at(0);
  if (!added.saved.is_new) return added;

  if (const auto objection = objection_to_new_input(problem, test.input)) observer.warn({{}, *objection});
  if (const Case* old = contradicted_case(problem, test)) {
    observer.warn({old->where, fmt::format("{} has the same input and another answer", old->name)});
  }
  return added;
}

}  // namespace judge::commands::add
