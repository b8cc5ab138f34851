#include "commands/export/export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "commands/export/cases.hpp"
#include "commands/export/package.hpp"
#include "commands/export/solutions.hpp"
#include "formats/folder.hpp"
#include "formats/zip/pack.hpp"
#include "score/subtasks.hpp"

namespace judge::commands::exporting {
namespace {

bool names_a_zip(const fs::path& target) {
  const std::string extension = formats::extension_of(target);
  return extension == ".zip" || extension == ".kpp";
}

void require_exportable(const Problem& problem, const fs::path& target) {
  if (problem.format != "native" && problem.format != "loose") {
    throw Error(problem.name + " is a package already",
                "only problems in the judge's own format are exported");
  }
  if (formats::is_present(target) && !(formats::is_folder(target) && fs::is_empty(target))) {
    throw Error(display_path(target).string() + " exists already", "choose another name, or move it away");
  }
}

std::vector<fs::path> files_of_program(grade::Session& session, const program::Source& source) {
  std::vector<fs::path> files;
  if (formats::is_folder(source.path)) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source.path)) {
      if (entry.is_regular_file() && entry.path().extension() != ".pyc") files.push_back(entry.path());
    }
    return files;
  }
  try {
    return session.builder.build(session.workers.first().runner, source).files;
  } catch (const program::MissingToolchain&) {
    return {source.path};
  }
}

/// Without what include/ adds to it.
std::vector<fs::path> own_files_of(grade::Session& session, const program::Source& source, Layout layout) {
  std::vector<fs::path> files = files_of_program(session, source);
  for (const fs::path& grader : source.graders) {
    if (include_folder_for(grader, layout).empty()) continue;
    for (const fs::path& included : session.builder.files_of({.path = grader}, {}))
      std::erase(files, included);
  }
  return files;
}

bool is_expected_to_pass(const Solution& solution) {
  return !solution.expected.partial && solution.expected.allowed[0] == Verdict::accepted;
}

/// A package has one limit, so it is the widest that an accepted solution is given on any case.
Duration widest_time_limit(const grade::Session& session, const Problem& problem) {
  Duration limit = problem.time_limit;
  for (const Case& test : problem.cases) limit = std::max(limit, test.time_limit.value_or(limit));
  double factor = 1;
  for (const Solution& solution : problem.solutions) {
    const auto multiplier = problem.time_multipliers.find(session.builder.language_of(solution.source));
    if (multiplier != problem.time_multipliers.end() && is_expected_to_pass(solution)) {
      factor = std::max(factor, multiplier->second);
    }
  }
  return scaled(limit, factor);
}

std::vector<Group> with_indirect_dependencies(const Problem& problem) {
  std::vector<Group> groups = problem.groups;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    groups[group].depends_on.clear();
    for (const std::size_t needed : score::prerequisites_of(problem, group)) {
      groups[group].depends_on.push_back(groups[needed].name);
    }
  }
  return groups;
}

void list_losses(const Problem& original, const PackageContents& contents, const fs::path& target,
                 std::vector<Warning>& warnings) {
  const Problem& exported = contents.problem;
  const auto warn_if = [&](bool condition, const std::string& message) {
    if (condition) warnings.push_back({{}, message});
  };
  warn_if(exported.time_limit != original.time_limit,
          fmt::format("a package has one time limit, so all get {}", to_string(exported.time_limit)));
  warn_if(!original.input_format && original.validators.empty(),
          "the problem has no input_format, so the input validator accepts any text");
  warn_if(!original.io.read.empty() || !original.io.write.empty(),
          "Kattis has no named files, so the package uses standard input and output");
  warn_if(std::ranges::any_of(original.cases, &Case::reference_only),
          "cases that are reference_only are left out, as a package judges every solution on every case");
  warn_if(!original.tool_tests.empty(),
          "the tests of the validator and the checker are left out, as the format has no place for them");
  for (const fs::path& grader : original.solution_defaults.graders) {
    warn_if(
        include_folder_for(grader, contents.layout).empty(),
        fmt::format("the package cannot have contestants' solutions built with {}: set that up on the judge",
                    printable(grader.filename().native())));
  }
  for (const Solution& solution : exported.solutions) {
    const fs::path& source = solution.source.path;
    warn_if(formats::is_file(source) && read_file(source).find("ONLINE_JUDGE") != std::string::npos,
            fmt::format("{} mentions ONLINE_JUDGE, which Kattis and problemtools do not define",
                        printable(solution.name)));
  }
  const std::string name = names_a_zip(target) ? target.stem() : target.filename();
  warn_if(contents.layout == Layout::kattis &&
              name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos,
          fmt::format("Kattis refuses the name {}: it takes only a to z and digits", printable(name)));
  warn_if(std::none_of(exported.solutions.begin(), exported.solutions.end(), is_expected_to_pass),
          "the package has no accepted solution, and Kattis demands one");
}

void publish_package(const PackageContents& contents, const fs::path& target,
                     std::vector<Warning>& warnings) {
  const bool as_zip = names_a_zip(target);
  std::error_code failure;
  fs::create_directories(target.parent_path(), failure);
  const TempFolder stage(target.parent_path());
  const fs::path folder = stage.path() / (as_zip ? target.stem() : target.filename());
  const fs::path finished = stage.path() / target.filename();
  write_kattis_package(contents, folder, warnings);
  if (as_zip)
    formats::pack_zip(folder, finished, contents.layout == Layout::domjudge ? "" : folder.filename());
  fs::rename(finished, target, failure);
  if (failure)
    throw Error(fmt::format("cannot write {}: {}", display_path(target).string(), failure.message()));
}

}  // namespace

ExportResult export_problem(grade::Context& context, const fs::path& out, Layout layout, Observer& observer) {
  ExportResult result{.problem = context.problem.name, .package = formats::full_path(out)};
  require_exportable(context.problem, result.package);

  PackageContents contents{.problem = context.problem,
                           .layout = layout,
                           .description = context.inputs.description(),
                           .conditioned = conditioned_descriptions(context),
                           .files_of = [&](const program::Source& source) {
                             return own_files_of(context.session, source, layout);
                           }};
  Problem& problem = contents.problem;
  if (problem.title.empty()) problem.title = problem.name;
  problem.groups = with_indirect_dependencies(problem);
  problem.cases = cases_for_export(context, observer);
  problem.solutions = solutions_for_export(context, result.warnings, observer);
  problem.time_limit = widest_time_limit(context.session, problem);
  list_losses(context.problem, contents, result.package, result.warnings);

  observer.progress("writing the package");
  publish_package(contents, result.package, result.warnings);
  observer.rest();
  result.cases = problem.cases.size();
  for (const Solution& solution : problem.solutions) result.solutions.push_back(solution.name);
  return result;
}

}  // namespace judge::commands::exporting
