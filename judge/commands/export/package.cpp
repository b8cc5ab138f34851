#include "commands/export/package.hpp"

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "commands/export/statement.hpp"
#include "commands/export/test_data.hpp"
#include "commands/export/validators.hpp"
#include "formats/yaml/quote.hpp"

namespace judge::commands::exporting {
namespace {

std::uint64_t whole_mebibytes(ByteSize size) { return (size.bytes + (1 << 20) - 1) >> 20; }

/// Always quoted: other tools would read a title such as 1984 or No as a number or a truth value.
std::string quoted_scalar(std::string_view text) {
  const std::string scalar = formats::yaml_scalar(text);
  return scalar == text ? "'" + replace_all(text, "'", "''") + "'" : scalar;
}

/// The same for every export of a problem, so that a judge takes a new one as an update.
std::string uuid_of(const Problem& problem) {
  const std::string hex = Hasher().add(problem.name).add(problem.source).finish().hex();
  return fmt::format("{}-{}-8{}-a{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

std::string problem_yaml(const Problem& problem, const OutputValidation& validation) {
  std::string yaml = fmt::format("name: {}\nuuid: {}\n", quoted_scalar(problem.title), uuid_of(problem));
  if (!problem.source.empty()) yaml += fmt::format("source: {}\n", quoted_scalar(problem.source));
  if (has_points(problem)) yaml += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
  yaml += fmt::format("validation: {}\n", validation.kind);
  if (!validation.flags.empty()) {
    yaml += fmt::format("validator_flags: {}\n", quoted_scalar(join(validation.flags, " ")));
  }
  return yaml + fmt::format("limits:\n  time_multiplier: 2\n  memory: {}\n  output: {}\n",
                            whole_mebibytes(problem.memory_limit), whole_mebibytes(problem.output_limit));
}

std::string_view folder_for(const Expectation& expected) {
  if (expected.partial) return "partially_accepted";
  switch (expected.allowed.at(0)) {
    case Verdict::accepted:
      return "accepted";
    case Verdict::wrong_answer:
      return "wrong_answer";
    case Verdict::time_limit:
      return "time_limit_exceeded";
    case Verdict::output_limit:
      return "output_limit_exceeded";
    case Verdict::compile_error:
      return "compiler_error";
    default:
      return "run_time_error";
  }
}

/// Kattis starts the Java class that is named like its file.
fs::path name_for_kattis(const fs::path& file) {
  if (file.extension() != ".java") return file.filename();
  const std::string source = read_file(file);
  for (const std::string& name : {file.stem().string(), std::string("Main"), std::string("Solution")}) {
    for (const char* after : {" ", "{", "\n", "\r"}) {
      if (source.find("class " + name + after) != std::string::npos) return name + ".java";
    }
  }
  return file.filename();
}

void write_submission(const PackageContents& contents, const Solution& solution,
                      const fs::path& submissions) {
  const fs::path place = submissions / folder_for(solution.expected) / portable_name(solution.name);
  const fs::path& source = solution.source.path;
  const bool is_file = !fs::is_directory(source);
  if (is_file && contents.files_of(solution.source).size() <= 1 &&
      name_for_kattis(source) == place.filename()) {
    return write_file(place, read_file(source));
  }
  const fs::path main = copy_program(contents, solution.source, place);
  if (!is_file) return;
  // Among several scripts, Kattis starts the one called main.
  const fs::path script = fs::path(place / "main") += source.extension();
  const bool is_script = source.extension() == ".py" || source.extension() == ".js";
  fs::rename(main, is_script && !fs::exists(script)
                       ? script
                       : place / portable_name(name_for_kattis(source).string()));
}

}  // namespace

void write_kattis_package(const PackageContents& contents, const fs::path& package,
                          std::vector<Warning>& warnings) {
  const Problem& problem = contents.problem;
  const OutputValidation validation = write_output_validator(contents, package, warnings);
  write_input_validators(contents, package);
  write_test_data(contents, package / "data", validation.worth);
  write_file(package / "problem.yaml", problem_yaml(problem, validation));
  write_file(package / ".timelimit", fmt::format("{}\n", seconds_in(problem.time_limit)));
  const std::string statement = problem.statement.empty() ? "" : read_text(problem.statement);
  write_file(package / "problem_statement/problem.en.tex",
             statement_as_latex(problem.title, with_lf_endings(statement)));
  // DOMjudge shows no LaTeX.
  if (contents.layout == Layout::domjudge && !statement.empty())
    write_file(package / "problem.txt", statement);
  for (const fs::path& grader : problem.solution_defaults.graders) {
    const std::string language = include_folder_for(grader, contents.layout);
    if (!language.empty()) copy_program(contents, {.path = grader}, package / "include" / language);
  }
  for (const Solution& solution : problem.solutions)
    write_submission(contents, solution, package / "submissions");
}

}  // namespace judge::commands::exporting
