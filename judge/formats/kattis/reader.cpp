#include "formats/kattis/reader.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/kattis/groups.hpp"
#include "formats/kattis/metadata.hpp"
#include "formats/kattis/programs.hpp"
#include "formats/kattis/submissions.hpp"

namespace judge::formats {
namespace kattis {
namespace {

/// In English if there is such a one, and as text rather than PDF.
fs::path find_statement(Package& package) {
  for (const char* folder : {"statement", "problem_statement"}) {
    const fs::path statements = package.problem.folder / folder;
    for (const char* name : {"problem.en.md", "problem.en.tex", "problem.md", "problem.tex"}) {
      if (fs::exists(statements / name)) return statements / name;
    }
    for (const fs::path& path : package.list(statements)) {
      if (path.filename().string().starts_with("problem.")) return path;
    }
  }
  return {};
}

std::string title_in_statement(fs::path statement) {
  statement.replace_extension(".tex");  // One in Markdown or PDF often has such a twin.
  if (!fs::is_regular_file(statement)) return {};
  constexpr std::string_view command = "\\problemname{";
  const std::string text = read_file(statement);
  const std::size_t place = text.find(command);
  if (place == std::string::npos) return {};
  const std::size_t start = place + command.size();
  const std::string line = text.substr(start, text.find('\n', start) - start);
  return std::string(trim(line.substr(0, line.rfind('}'))));
}

/// A package that states no limit trusts the system's to be large enough for its own answers.
void make_room_for_answers(Problem& problem) {
  for (const Case& test : problem.cases) {
    problem.output_limit = std::max(problem.output_limit, ByteSize{2 * test.answer->size()});
  }
}

/// A repository often holds only the samples, and the means to make the rest.
void warn_of_absent_secret_tests(Package& package) {
  const Problem& problem = package.problem;
  if (std::any_of(problem.cases.begin(), problem.cases.end(),
                  [](const Case& test) { return !test.name.starts_with("sample/"); })) {
    return;
  }
  for (const char* generators : {"generators", "data/generator.sh", "data/gen.sh"}) {
    if (!fs::exists(problem.folder / generators)) continue;
    return package.warn({problem.folder / generators},
                        "there are no secret tests, and generators are not run; make the tests first");
  }
  if (!problem.cases.empty())
    package.warn({problem.folder / "data"}, "there are no secret tests, which the format demands");
}

/// With no accepted submission there is nothing to derive a limit from.
void settle_underivable_time_limit(Package& package) {
  Problem& problem = package.problem;
  if (!problem.derived_time_limit || std::any_of(problem.solutions.begin(), problem.solutions.end(),
                                                 [](const Solution& one) { return one.sets_time_limit; })) {
    return;
  }
  problem.derived_time_limit.reset();
  problem.time_limit = std::chrono::seconds(10);
  package.warn({problem.folder}, "with no time limit and no accepted submission, the limit is 10 s");
}

/// As problemtools builds. A DOMjudge server has flags of its own, which mostly define ONLINE_JUDGE.
void choose_build_rules(Package& package) {
  program::Source& defaults = package.problem.solution_defaults;
  const fs::path& folder = package.problem.folder;
  if (fs::is_directory(folder / "include")) defaults.overlay = folder / "include";
  defaults.constants_only_in_overlay = true;
  defaults.data_in_working_folder = true;
  defaults.flags["cpp"] = {"-std=gnu++2b"};  // Older compilers know C++23 only by this name.
  package.jury_flags = defaults.flags;
  if (fs::exists(folder / "domjudge-problem.ini")) return;
  for (const char* language : {"c", "cpp"}) package.jury_flags[language].emplace_back("-UONLINE_JUDGE");
}

}  // namespace
}  // namespace kattis

Problem read_kattis_package(const fs::path& folder) {
  kattis::Package package;
  Problem& problem = package.problem;
  problem.format = "kattis";
  problem.policies = {.keeps_file_bytes = true,
                      .tool_time_limit = std::chrono::seconds(60),
                      .has_lock = false,
                      .folders_may_repeat_inputs = true,
                      .group_stops_at_any_failure = true,
                      .python_means_pypy_or_cpython = true};
  problem.folder = fs::canonical(folder);
  problem.name = problem.folder.filename().string();
  problem.solutions_folder = problem.folder / "submissions";
  problem.scoring.checker_score = CheckerScore::points;  // Outside a scoring problem they then mean nothing.
  kattis::choose_build_rules(package);

  kattis::read_metadata(package);
  kattis::arrange_groups(package, kattis::read_data_tree(package));
  // Inputs from elsewhere are checked as the last secret case is.
  problem.checker_arguments =
      problem.cases.empty() ? package.checker_arguments : problem.cases.back().checker_arguments.value();
  kattis::read_tools(package);
  kattis::read_submissions(package);

  problem.statement = kattis::find_statement(package);
  if (problem.title.empty()) problem.title = kattis::title_in_statement(problem.statement);
  if (!package.states_output_limit) kattis::make_room_for_answers(problem);
  kattis::warn_of_absent_secret_tests(package);
  kattis::settle_underivable_time_limit(package);
  return std::move(package.problem);
}

}  // namespace judge::formats
