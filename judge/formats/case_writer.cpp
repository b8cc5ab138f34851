#include "formats/case_writer.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <unordered_set>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "formats/case_text.hpp"
#include "formats/folder.hpp"
#include "formats/limits.hpp"
#include "formats/native/case_file.hpp"
#include "formats/own_file.hpp"
#include "formats/settings_writer.hpp"
#include "functions/calls.hpp"
#include "functions/value.hpp"
#include "problem/description.hpp"

namespace judge::formats {
namespace {

struct OwnFile {
  std::string group;
  fs::path path;
  std::string body;
};

OwnFile find_own_file(const fs::path& folder, const std::string& group) {
  for (int number = 1;; ++number) {
    const std::string name = number == 1 ? group : fmt::format("{}-{}", group, number);
    const fs::path path = folder / (name + ".yaml");
    if (is_present(folder / (name + ".yml")) || is_folder(folder / name)) continue;
    if (!is_present(path)) return {name, path, cases_as_yaml({})};
    const std::optional<std::string> body = read_own_file(path, "cases");
    if (body && body->size() < limits::yaml_size.bytes / 4) return {name, path, *body};
  }
}

bool holds_bytes(const Blob& blob, const std::string& bytes) {
  return blob.size() == bytes.size() && blob.view().bytes() == bytes;
}

bool is_same_case(const Case& old, const NewCase& test) {
  const Blob* input = std::get_if<Blob>(&old.input);
  const auto* call = std::get_if<FunctionArguments>(&old.input);
  const bool is_same_input = test.is_call ? call != nullptr && call->json == test.input
                                          : input != nullptr && holds_bytes(*input, test.input);
  return is_same_input && !old.reference_only &&
         (!test.answer || (old.answer && holds_bytes(*old.answer, *test.answer)));
}

// A call outlives a change of the description, which a described text does not.
NewCase in_lasting_form(const Problem& problem, NewCase test) {
  constexpr std::size_t longest_call = 100'000;
  if (!problem.policies.solutions_are_functions || test.is_call || test.input.size() > longest_call)
    return test;
  const auto result = functions::parse_json(test.answer.value_or("null"));
  if (!result) return test;
  try {
    const std::optional<input::Description> description = description_of(problem);
    test.input = functions::FunctionCalls(problem, description ? &*description : nullptr)
                     .arguments_of(Blob(test.input))
                     .json;
  } catch (const Error&) {
    return test;  // It is kept as it was given, and judging says what is wrong.
  }
  if (test.answer) test.answer = to_json(*result) + '\n';
  test.is_call = true;
  return test;
}

class CaseSaver {
 public:
  CaseSaver(const Problem& problem, const std::string& group)
      : problem_(problem), file_(find_own_file(problem.cases_folder, group)) {
    // Another judge may have added to the file since the problem was read.
    if (is_present(file_.path)) in_file_ = read_case_file(file_.path, problem.folder).cases;
    for (const Case& test : in_file_) names_.insert(test.name);
  }

  SavedCase add(NewCase test) {
    for (const Case& old : in_file_) {
      if (is_same_case(old, test)) return {file_.group + "/" + old.name, file_.path, false};
    }
    for (const Case& old : problem_.cases) {
      if (is_same_case(old, test)) return {old.name, old.where.file, false};
    }
    test.name = free_name(test.name);
    check_case_name(test.name);
    file_.body += case_as_yaml(test, [&](std::string_view bytes) { return store_in_file(bytes); });
    Case& added = in_file_.emplace_back(Case{.name = test.name, .input = Blob(test.input)});
    if (test.is_call) added.input = FunctionArguments{test.input};
    if (test.answer) added.answer = Blob(std::move(*test.answer));
    changed_ = true;
    return {file_.group + "/" + test.name, file_.path};
  }

  void commit() const {
    if (changed_) write_own_file(file_.path, "cases", file_.body);
  }

 private:
  std::string free_name(const std::string& wanted) {
    if (!wanted.empty() && names_.insert(wanted).second) return wanted;
    for (std::size_t number = wanted.empty() ? in_file_.size() + 1 : 2;; ++number) {
      std::string name = fmt::format("{}{}{}", wanted, wanted.empty() ? "" : "-", number);
      if (names_.insert(name).second) return name;
    }
  }

  // Named by content, so that it never replaces other bytes, and unlike any loose case.
  std::string store_in_file(std::string_view bytes) const {
    std::string name = fmt::format("{}.files/{}.data", file_.group, hash_of(bytes).hex().substr(0, 16));
    write_file_atomically(file_.path.parent_path() / name, bytes);
    return name;
  }

  const Problem& problem_;
  OwnFile file_;
  std::vector<Case> in_file_;
  std::unordered_set<std::string> names_;
  bool changed_ = false;
};

/// The first whose constraints the input meets. Of those that state none, only the last is sure to mean none.
std::string subtask_admitting(const Problem& problem, const std::string& text) {
  std::string unconstrained;
  for (const Group& group : problem.groups) {
    if (group.points.value_or(0) <= 0) continue;
    if (!group.constraints || !problem.input_format) {
      unconstrained = group.name;
    } else if (!input::Description::parse(problem.input_format->text)
                    .narrowed(group.constraints->text, group.constraints->where)
                    .validate(text)) {
      return group.name;
    }
  }
  return unconstrained;
}

SavedCase save_in_subtask(const Problem& problem, const NewCase& test, const std::string& subtask,
                          const std::string& group) {
  require_writable(problem);
  for (const Case& old : problem.cases) {
    if (problem.groups[old.group].name == subtask && is_same_case(old, test))
      return {old.name, old.where.file, false};
  }
  if (!test.name.empty()) check_case_name(test.name);
  const Descriptor lock = lock_folder(problem.cases_folder);
  for (int number = 1;; ++number) {
    const std::string name =
        !test.name.empty() && number == 1
            ? subtask + "/" + test.name
            : fmt::format("{}/{}-{}", subtask, test.name.empty() ? group : test.name, number);
    const fs::path input = problem.cases_folder / (name + ".in");
    const fs::path answer = problem.cases_folder / (name + ".ans");
    if (is_present(input) || is_present(answer) || std::ranges::count(problem.cases, name, &Case::name) > 0)
      continue;
    if (test.answer) write_file_atomically(answer, *test.answer);
    write_file_atomically(input, test.input);
    return {name, input};
  }
}

}  // namespace

void require_writable(const Problem& problem) {
  if (problem.cases_folder.empty()) {
    throw Error(
        fmt::format("there is nowhere to save cases of {}", problem.name),
        "the judge writes into no package, zip or single file of tests; keep your own cases in a folder");
  }
  const std::vector<fs::path> folders = folders_upward(problem.cases_folder);
  const auto nearest = std::find_if(folders.begin(), folders.end(), is_present);
  if (nearest == folders.end() || ::access(nearest->c_str(), W_OK) == 0) return;

  const fs::path installed = install_prefix() / "share/judge";
  if (std::find(folders.begin(), folders.end(), installed) == folders.end()) {
    throw Error(Location{*nearest}, fmt::format("the cases of {} are read-only", problem.name),
                "work on a copy of the problem");
  }
  throw Error(fmt::format("{} is an installed problem, and read-only", problem.name),
              fmt::format("work on a copy:\n  cp -r {}/{{problems,testcases,solutions}} .",
                          shell_quote(installed.native())));
}

std::vector<SavedCase> save_cases(const Problem& problem, const std::vector<NewCase>& cases,
                                  const std::string& group) {
  if (cases.empty()) return {};
  require_writable(problem);
  check_case_count(problem.cases.size() + cases.size(), {});
  if (problem.cases_folder == problem.settings_folder) mark_own_folder(problem);
  const Descriptor lock = lock_folder(problem.cases_folder);
  CaseSaver saver(problem, group);
  std::vector<SavedCase> saved;
  saved.reserve(cases.size());
  for (const NewCase& test : cases) saved.push_back(saver.add(in_lasting_form(problem, test)));
  saver.commit();
  return saved;
}

std::vector<SavedCase> save_findings(const Problem& problem, const std::vector<NewCase>& cases,
                                     const std::string& group) {
  std::vector<SavedCase> saved(cases.size());
  std::vector<NewCase> others;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const NewCase& test = cases[index];
    const std::string subtask = test.subtask.empty() ? subtask_admitting(problem, test.input) : test.subtask;
    if (subtask.empty()) {
      others.push_back(test);
    } else {
      saved[index] = save_in_subtask(problem, test, subtask, group);
    }
  }
  auto place = saved.begin();
  for (SavedCase& other : save_cases(problem, others, group)) {
    while (!place->name.empty()) ++place;
    *place = std::move(other);
  }
  return saved;
}

}  // namespace judge::formats
