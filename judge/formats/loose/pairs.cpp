#include "formats/loose/pairs.hpp"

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

class AnswerIndex {
 public:
  void add(const TestFile& answer) {
    keep_better(exact_[answer.parsed.pattern], answer);
    keep_better(any_case_[to_lower(answer.parsed.pattern)], answer);
  }

  // "TEST1.IN" pairs with "test1.out", unless there is a "test1.in".
  const TestFile* find(const std::string& pattern, const std::unordered_set<std::string>& inputs) const {
    if (const auto found = exact_.find(pattern); found != exact_.end()) return found->second;
    const auto found = any_case_.find(to_lower(pattern));
    return found != any_case_.end() && !inputs.contains(found->second->parsed.pattern) ? found->second
                                                                                     : nullptr;
  }

 private:
  static void keep_better(const TestFile*& best, const TestFile& answer) {
    if (best == nullptr || answer.parsed.rank < best->parsed.rank) best = &answer;
  }

  std::unordered_map<std::string, const TestFile*> exact_;
  std::unordered_map<std::string, const TestFile*> any_case_;
};

std::vector<Case> cases_from(const std::vector<TestFile>& inputs, const std::vector<TestFile>& answers,
                             std::vector<Warning>& warnings) {
  AnswerIndex index;
  for (const TestFile& answer : answers) index.add(answer);
  std::unordered_set<std::string> patterns;
  for (const TestFile& input : inputs) patterns.insert(input.parsed.pattern);

  std::vector<Case> cases;
  std::unordered_set<std::string> names;
  std::unordered_set<std::string> answered;
  for (const TestFile& input : inputs) {
    const TestFile* answer = index.find(input.parsed.pattern, patterns);
    if (answer == nullptr && (!input.parsed.certain || is_build_template(input.parsed.name))) continue;
    if (answer != nullptr) answered.insert(answer->parsed.pattern);
    const bool is_free = names.insert(input.parsed.name).second;
    cases.push_back(case_of_files(is_free ? input.parsed.name : input.path->filename().string(), *input.path,
                                  answer != nullptr ? *answer->path : fs::path()));
  }
  for (const TestFile& answer : answers) {
    if (answer.parsed.certain && !answered.contains(answer.parsed.pattern)) {
      warnings.push_back({{display_path(*answer.path)}, "this looks like an answer, but it has no input"});
    }
  }
  std::stable_sort(cases.begin(), cases.end(),
                   [](const Case& left, const Case& right) { return natural_less(left.name, right.name); });
  return cases;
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
  return cases_from(inputs, answers, warnings);
}

std::vector<Case> pair_folders(const std::vector<fs::path>& inputs, const std::vector<fs::path>& answers,
                               std::vector<Warning>& warnings) {
  return cases_from(named_without_role(inputs), named_without_role(answers), warnings);
}

}  // namespace judge::formats
