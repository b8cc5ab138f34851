#include "formats/loose/leetgo.hpp"

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/loose/file_name.hpp"
#include "formats/native/case_file.hpp"
#include "functions/examples.hpp"

namespace judge::formats {

bool is_leetgo_file(const fs::path& file) {
  if (extension_of(file) != ".txt" || read_test_file_name(file.filename().native()) || !is_file(file))
    return false;
  const std::string start = to_lower(decode_text(Blob::of_file(file).view().bytes().substr(0, 200)));
  const std::vector<std::string_view> words = split_words(start);
  return !words.empty() && (words[0] == "input:" || words[0] == "target_case:");
}

std::vector<Case> read_leetgo_file(const fs::path& file, Problem& problem) {
  const std::vector<functions::Example> examples = functions::read_examples(read_text(file));
  check_case_count(examples.size(), {display_path(file)});
  std::vector<Case> cases;
  for (const functions::Example& example : examples) {
    const Location where{display_path(file), example.line};
    if (!example.unread.empty()) {
      throw Error(where, fmt::format("{} in this case is no value", printable(clip(example.unread, 60))),
                  "write each argument in JSON, on a line of its own");
    }
    Case& test = cases.emplace_back(
        Case{.name = std::to_string(cases.size() + 1), .hand_written = true, .where = where});
    test.input = FunctionArguments{to_json(functions::Value::of_array(example.arguments))};
    if (example.result) test.answer = Blob(to_json(*example.result) + '\n');
  }
  if (const fs::path question = file.parent_path() / "question.md"; is_file(question)) {
    problem.statement = question;
    const auto mode = functions::order_allowed_by(read_text(question), examples);
    if (problem.comparison.mode == compare::Mode::tokens)
      problem.comparison.mode = mode.value_or(compare::Mode::tokens);
  }
  return cases;
}

}  // namespace judge::formats
