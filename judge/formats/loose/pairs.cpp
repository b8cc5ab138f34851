#include "formats/loose/pairs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/loose/file_name.hpp"

namespace judge::formats {
namespace {

struct TestFile {
  const fs::path* path;
  TestFileName parsed;
};

// Files of build systems, whose names look like inputs.
bool is_build_template(const std::string& name) {
  return name == "Makefile" || name == "MANIFEST" || name == "requirements" || name == "configure" ||
         name.ends_with(".h") || name.ends_with(".cmake");
}

// How well two files of one pattern go together. "TEST1.IN" pairs with "test1.out", unless there is a
// "test1.in".
int likeness(const TestFile& input, const TestFile& answer) {
  return (input.parsed.pattern == answer.parsed.pattern ? 8 : 0) +
         (input.path->filename() == answer.path->filename() ? 4 : 0) +
         (input.parsed.is_text == answer.parsed.is_text ? 2 : 0) +
         (input.parsed.has_long_word == answer.parsed.has_long_word ? 1 : 0);
}

using AnswersByInput = std::unordered_map<const TestFile*, std::vector<const TestFile*>>;

// Each answer goes to the one input that is named most like it.
AnswersByInput assign_answers(const std::vector<TestFile>& inputs, const std::vector<TestFile>& answers,
                              std::vector<Warning>& warnings) {
  std::unordered_map<std::string, std::vector<const TestFile*>> by_pattern;
  for (const TestFile& input : inputs) by_pattern[to_lower(input.parsed.pattern)].push_back(&input);
  AnswersByInput assigned;
  for (const TestFile& answer : answers) {
    const std::vector<const TestFile*>& candidates = by_pattern[to_lower(answer.parsed.pattern)];
    const auto best = std::max_element(candidates.begin(), candidates.end(), [&](auto* left, auto* right) {
      return likeness(*left, answer) < likeness(*right, answer);
    });
    if (best != candidates.end()) {
      assigned[*best].push_back(&answer);
    } else if (answer.parsed.certain) {
      warnings.push_back({{display_path(*answer.path)}, "this looks like an answer, but it has no input"});
    }
  }
  return assigned;
}

// An output may be the user's own, so an answer comes first, whichever scheme it follows.
fs::path chosen_answer(const TestFile& input, const std::vector<const TestFile*>& answers,
                       std::vector<Warning>& warnings) {
  if (answers.empty()) return {};
  const TestFile& chosen = **std::min_element(answers.begin(), answers.end(), [&](auto* left, auto* right) {
    return std::pair(left->parsed.rank, -likeness(input, *left)) <
           std::pair(right->parsed.rank, -likeness(input, *right));
  });
  for (const TestFile* other : answers) {
    if (likeness(input, *other) <= likeness(input, chosen)) continue;
    warnings.push_back({{display_path(*chosen.path)},
                        fmt::format("this file, and not {}, is taken for the answer to {}",
                                    printable(other->path->filename().native()),
                                    printable(input.path->filename().native()))});
  }
  return *chosen.path;
}

std::vector<Case> cases_from(const std::vector<TestFile>& inputs, const std::vector<TestFile>& answers,
                             std::vector<Warning>& warnings) {
  AnswersByInput assigned = assign_answers(inputs, answers, warnings);
  std::vector<Case> cases;
  std::unordered_set<std::string> names;
  for (const TestFile& input : inputs) {
    const fs::path answer = chosen_answer(input, assigned[&input], warnings);
    if (answer.empty() && (!input.parsed.certain || is_build_template(input.parsed.name))) continue;
    const bool is_free = names.insert(input.parsed.name).second;
    cases.push_back(
        case_of_files(is_free ? input.parsed.name : input.path->filename().string(), *input.path, answer));
  }
  std::stable_sort(cases.begin(), cases.end(),
                   [](const Case& left, const Case& right) { return natural_less(left.name, right.name); });
  return cases;
}

/// Pairs the files of schemes in which the two names do not differ by just one word.
void pair_irregular_names(const std::vector<fs::path>& files, std::vector<TestFile>& inputs,
                          std::vector<TestFile>& answers) {
  std::unordered_set<std::string> asked;
  std::unordered_set<std::string> answered;
  for (const TestFile& input : inputs) asked.insert(to_lower(input.parsed.pattern));
  for (const TestFile& answer : answers) answered.insert(to_lower(answer.parsed.pattern));
  if (asked == answered) return;
  std::unordered_map<std::string, const fs::path*> by_name;
  for (const fs::path& file : files) by_name[file.filename()] = &file;

  for (TestFile& answer : answers) {
    TestFileName& parsed = answer.parsed;
    if (asked.contains(to_lower(parsed.pattern))) continue;
    if (parsed.pattern.starts_with("expected_")) parsed.pattern.erase(0, parsed.pattern.find('_') + 1);
    if (!answer.path->filename().native().starts_with(parsed.name)) continue;
    for (const char* ending : {"", ".in", ".dat", ".txt"}) {
      const auto found = by_name.find(parsed.name + ending);
      if (found == by_name.end() || found->second == answer.path || asked.contains(to_lower(parsed.pattern)))
        continue;
      const auto other = read_test_file_name(found->first);
      if (other && other->role == TestFileName::Role::input && !answered.contains(to_lower(other->pattern))) {
        parsed.pattern = other->pattern;
      } else if (!other && *ending != 0) {
        inputs.push_back({found->second, {.name = parsed.name, .pattern = parsed.pattern}});
        asked.insert(to_lower(parsed.pattern));
      }
    }
  }
}

std::vector<TestFile> named_without_role(const std::vector<fs::path>& files) {
  std::vector<TestFile> named;
  for (const fs::path& file : files) {
    TestFileName parsed =
        read_test_file_name(file.filename().native()).value_or(TestFileName{.name = file.stem()});
    parsed.pattern = parsed.name;
    parsed.certain = true;
    named.push_back({&file, std::move(parsed)});
  }
  return named;
}

}  // namespace

Case case_of_files(std::string name, const fs::path& input, const fs::path& answer) {
  Case test{.name = std::move(name), .input = Blob::of_file(input), .where = {display_path(input)}};
  if (!answer.empty()) test.answer = Blob::of_file(answer);
  return test;
}

std::vector<Case> pair_files(const std::vector<fs::path>& files, std::vector<Warning>& warnings) {
  std::vector<TestFile> inputs;
  std::vector<TestFile> answers;
  for (const fs::path& file : files) {
    auto parsed = read_test_file_name(file.filename().native());
    if (!parsed) continue;
    const bool is_input = parsed->role == TestFileName::Role::input;
    // Compilers write a.out, and people call a program sol or sol2.
    const bool may_be_a_program = file.filename() == "a.out" || !file.has_extension();
    if (!may_be_a_program || !is_compiled_program(file))
      (is_input ? inputs : answers).push_back({&file, std::move(*parsed)});
  }
  pair_irregular_names(files, inputs, answers);
  return cases_from(inputs, answers, warnings);
}

std::vector<Case> numbered_inputs(const std::vector<fs::path>& files) {
  std::vector<Case> cases;
  for (const fs::path& file : files) {
    const auto parsed = read_test_file_name(file.filename().native());
    if (parsed && parsed->role == TestFileName::Role::input && parsed->name == parsed->pattern)
      cases.push_back(case_of_files(file.stem(), file));
  }
  return cases;
}

std::vector<SplitFolders> find_split_folders(const Listing& listing) {
  const SplitFolders long_names{listing.folder_named({"input", "inputs"}),
                                listing.folder_named({"answer", "answers", "expected", "output", "outputs"})};
  const SplitFolders short_names{listing.folder_named({"in"}), listing.folder_named({"ans", "out"})};
  std::vector<SplitFolders> found = {long_names, short_names};
  if (long_names.inputs.empty() || short_names.inputs.empty()) {
    found = {{listing.folder_named({"input", "inputs", "in"}),
              listing.folder_named({"answer", "answers", "ans", "expected", "output", "outputs", "out"})}};
  }
  std::erase_if(found, [](const SplitFolders& pair) { return pair.inputs.empty() || pair.answers.empty(); });
  return found;
}

std::vector<Case> pair_folders(const std::vector<fs::path>& inputs, const std::vector<fs::path>& answers,
                               std::vector<Warning>& warnings) {
  return cases_from(named_without_role(inputs), named_without_role(answers), warnings);
}

}  // namespace judge::formats
