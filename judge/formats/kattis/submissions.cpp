#include "formats/kattis/submissions.hpp"

#include "formats/kattis/language.hpp"
#include "formats/kattis/programs.hpp"
#include "formats/kattis/submission_rules.hpp"
#include "formats/kattis/verdicts.hpp"
#include "formats/yaml/parse.hpp"

namespace judge::formats::kattis {
namespace {

Expectation any_of_results(const std::vector<std::string>& words) {
  Expectation expected{.allowed = {}, .label = label_for(words)};
  for (const std::string& word : words) {
    for (const Verdict verdict : verdicts_named(word)) expected.allowed.push_back(verdict);
  }
  return expected;
}

/// Juries check legacy packages with tools that look at the overall verdict alone, while the format speaks
/// of all the cases. Either will do.
std::optional<Expectation> legacy_expectation(const Package& package, const std::string& folder) {
  if (folder == "partially_accepted" && package.scoring) {
    Expectation expected{.partial = true};
    if (package.problem.scoring.scheme != ScoringScheme::graders) expected.allowed.clear();
    return expected;
  }
  Expectation expected = any_of_results({folder});
  if (expected.allowed.empty()) return std::nullopt;
  if (folder == "accepted" && package.scoring) {
    // A grader may well say AC to a partial score.
    expected.rules = {rule_over(package.problem, "secret", {Verdict::accepted})};
  } else if (folder == "time_limit_exceeded") {
    expected.otherwise = {.permitted = {Verdict::accepted, Verdict::wrong_answer, Verdict::time_limit},
                          .required = expected.allowed};
  } else if (folder == "run_time_error") {
    expected.otherwise = {.required = expected.allowed};
  }
  return expected;
}

class SubmissionReader {
 public:
  explicit SubmissionReader(Package& package)
      : package_(package), rules_file_(package.problem.solutions_folder / "submissions.yaml") {
    if (fs::exists(rules_file_)) {
      rules_ = package.read(rules_file_);
    } else if (package.version == Version::current) {
      rules_ = parse_yaml("", rules_file_);
    }
  }

  void read() {
    const fs::path& root = package_.problem.solutions_folder;
    for (const fs::path& path : programs_in(package_, root)) {
      if (!fs::is_directory(path)) add(path, "");
      for (const fs::path& program : programs_in(package_, path)) add(program, path.filename().string());
    }
    package_.warn_of_all(root, "skipped, as nothing says what verdict to expect", unexplained_);
    if (rules_) warn_of_idle_rules(package_, *rules_, names_);
  }

 private:
  void add(const fs::path& path, const std::string& folder) {
    Problem& problem = package_.problem;
    Solution solution{.name = (fs::path(folder) / path.filename()).string(),
                      .source = problem.solution_defaults};
    solution.source.path = path;
    solution.source.constants_only_in_overlay = false;
    solution.source.flags = package_.jury_flags;
    solution.source.language = language_for_submission(path, package_.version == Version::legacy);
    names_.push_back(solution.name);
    if (find_expectation(solution, folder)) {
      problem.solutions.push_back(std::move(solution));
    } else {
      unexplained_.push_back(solution.name);
    }
  }

  bool find_expectation(Solution& solution, const std::string& folder) const {
    if (rules_) {
      apply_submission_rules(package_.problem, *rules_, solution);
      if (!solution.expected.rules.empty() || solution.expected.partial) return true;
    }
    std::vector<std::string> tagged = tagged_results(solution.source.path);
    if (!tagged.empty() && folder != "accepted") {
      tagged.push_back(folder);
      solution.expected = any_of_results(tagged);
      return true;
    }
    const std::optional<Expectation> expected = legacy_expectation(package_, folder);
    if (expected) solution.expected = *expected;
    solution.sets_time_limit = folder == "accepted";
    return expected.has_value();
  }

  Package& package_;
  fs::path rules_file_;
  std::optional<YamlNode> rules_;
  std::vector<std::string> names_;
  std::vector<std::string> unexplained_;
};

/// An accepted one, in C or C++ if possible: those are fast, and their compiler is at hand.
std::optional<Solution> pick_reference(const std::vector<Solution>& solutions) {
  std::optional<Solution> reference;
  for (const Solution& solution : solutions) {
    if (!solution.name.starts_with("accepted/")) continue;
    const fs::path extension = solution.source.path.extension();
    if (extension == ".cpp" || extension == ".cc" || extension == ".c") return solution;
    if (!reference) reference = solution;
  }
  return reference;
}

}  // namespace

void read_submissions(Package& package) {
  SubmissionReader(package).read();
  package.problem.reference = pick_reference(package.problem.solutions);
}

}  // namespace judge::formats::kattis
