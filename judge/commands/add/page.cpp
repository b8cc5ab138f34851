#include "commands/add/page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/settings_writer.hpp"

namespace judge::commands::add {
namespace {

std::vector<formats::NewCase> cases_on_page(const Page& page, const formats::NewCase& labels,
                                            Observer& observer) {
  std::vector<formats::NewCase> cases;
  for (const functions::Example& example : page.examples) {
    if (!example.unread.empty()) {
      observer.warn({{},
                     fmt::format("the example on line {} was left out, as {} is no value", example.line,
                                 printable(clip(example.unread, 40)))});
      continue;
    }
    formats::NewCase& test = cases.emplace_back(labels);
    test.is_call = true;
    test.input = to_json(functions::Value::of_array(example.arguments));
    if (example.result) test.answer = to_json(*example.result) + '\n';
  }
  if (cases.empty())
    throw Error("no example could be read, so no case was added",
                "write them like Input: nums = [2,7], k = 9");
  if (page.examples[0].has_more_output)
    observer.warn(
        {{}, "only the returned value is checked, not the argument that the examples show beside it"});
  return cases;
}

void save_order(const Problem& problem, const Page& page, Observer& observer) {
  const auto mode = functions::order_allowed_by(page.text, page.examples);
  if (!mode || has_checker(problem.checking)) return;
  const formats::SavedSettings result =
      formats::save_settings(problem, {{"compare", std::string(compare::to_string(*mode))}});
  for (const Warning& warning : result.refused) observer.warn(warning);
  if (result.saved.empty()) return;
  observer.note(fmt::format("the page allows any order, so {} has compare: {}",
                            printable(display_path(result.file).native()), compare::to_string(*mode)));
}

}  // namespace

std::optional<Page> read_page(const Problem& problem, std::string_view bytes) {
  Page page{with_lf_endings(decode_text(bytes))};
  page.examples = functions::read_examples(page.text);
  const bool has_calls =
      std::any_of(page.examples.begin(), page.examples.end(), [&](const functions::Example& example) {
        return (example.result || !example.unread.empty()) &&
               (example.is_plainly_a_call || problem.policies.solutions_are_functions);
      });
  return has_calls ? std::optional(std::move(page)) : std::nullopt;
}

AddedPage add_page(const Problem& problem, const Page& page, const formats::NewCase& labels,
                   Observer& observer) {
  AddedPage added{problem.name,
                  formats::save_cases(problem, cases_on_page(page, labels, observer), "examples")};
  if (problem.settings_folder.empty()) return added;
  const bool has_more_than_examples =
      page.examples[0].line > 3 || page.text.find("Constraints") != std::string::npos;
  if (has_more_than_examples && problem.statement.empty()) {
    added.statement = problem.settings_folder / "statement.md";
    write_file_atomically(added.statement, page.text);
  }
  save_order(problem, page, observer);
  return added;
}

}  // namespace judge::commands::add
