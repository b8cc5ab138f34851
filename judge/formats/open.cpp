#include "formats/open.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "base/text.hpp"
#include "formats/case_collector.hpp"
#include "formats/foreign.hpp"
#include "formats/kattis/reader.hpp"
#include "formats/library_checker/reader.hpp"
#include "formats/loose/cargo_compete.hpp"
#include "formats/loose/contest.hpp"
#include "formats/loose/cph.hpp"
#include "formats/loose/leetgo.hpp"
#include "formats/loose/pairs.hpp"
#include "formats/loose/reader.hpp"
#include "formats/native/layout.hpp"
#include "formats/native/reader.hpp"
#include "formats/polygon/reader.hpp"
#include "formats/zip/unpack.hpp"

namespace judge::formats {
namespace {

// A folder that the user named may also be a folder of tests itself, with groups inside it.
Problem read_folder_of_tests(const fs::path& folder, const ReadOptions& options) {
  Problem problem = read_loose_problem(folder, options);
  const bool has_test_folder = !problem.cases.empty() && is_folder(problem.cases_folder);
  if (!options.with_cases || has_test_folder || !ContestFolder(folder, {}).problem_folders().empty() ||
      list_folder(folder).folders.empty())
    return problem;
  Problem whole{.name = problem.name, .format = "loose", .folder = folder, .settings_folder = folder};
  replace_cases(whole, folder);
  return whole.cases.size() > problem.cases.size() ? whole : problem;
}

Problem read_package(const fs::path& folder) {
  Problem problem = read_kattis_package(folder);
  if (const fs::path file = folder / "generators/generators.yaml"; is_file(file)) {
    problem.warnings.push_back(
        {{display_path(file)},
         "the judge does not read this file of BAPCtools, so only the cases that are in "
         "data/ count; `bt generate` writes them all"});
  }
  return problem;
}

// A pipe gives its bytes once, and has no name that says what they are.
fs::path file_of_piped_tests(const fs::path& pipe, Problem& problem) {
  const std::string bytes = pipe == "-" ? read_to_end(STDIN_FILENO, "standard input") : read_file(pipe);
  if (bytes.empty() && pipe != "/dev/null") {
    throw Error(fmt::format("{} gave no tests", printable(pipe.native())),
                "a pipe can be read only once; keep the tests in a file");
  }
  const fs::path folder = problem.unpacked.emplace_back(std::make_shared<const TempFolder>())->path();
  const fs::path yaml = folder / "piped.yaml";
  write_file(yaml, bytes);
  const fs::path file = bytes.starts_with("PK\3\4")  ? folder / "piped.zip"
                        : looks_like_case_file(yaml) ? yaml
                                                     : folder / "piped.in";
  fs::rename(yaml, file);
  return full_path(file);
}

Problem read_problem_folder(const fs::path& folder, const ReadOptions& options) {
  switch (layout_of(folder)) {
    case Layout::polygon:
      return read_polygon_package(folder);
    case Layout::library_checker:
      return read_library_checker_problem(folder);
    case Layout::kattis:
      return read_package(folder);
    case Layout::native:
      return read_native_problem(folder, options);
    case Layout::loose:
      break;
  }
  return read_folder_of_tests(folder, options);
}

// The case whose input is this file, with the answer that lies beside it.
Case case_of_input_file(const fs::path& file) {
  std::vector<Warning> about_other_files;
  for (Case& test : pair_files(list_folder(file.parent_path()).files, about_other_files)) {
    if (std::get<Blob>(test.input).path() == file) return std::move(test);
  }
  return case_of_files(file.stem(), file);
}

bool has_kattis_parts(const fs::path& folder) {
  return !list_folder(folder)
              .folder_named({"submissions", "problem_statement", "input_validators", "output_validator",
                             "output_validators"})
              .empty();
}

}  // namespace

Layout layout_of(const fs::path& folder) {
  if (is_file(folder / "problem.xml")) return Layout::polygon;
  const bool has_problem_file = !problem_file_in(folder).empty();
  if (!has_problem_file && is_library_checker_problem(folder)) return Layout::library_checker;
  if (!has_problem_file && !cargo_compete_package(folder).empty()) return Layout::loose;
  if (is_folder(part_of_problem(folder, "testcases"))) return Layout::native;
  const fs::path data = folder / "data";
  if (is_folder(data) && (has_problem_file || is_folder(data / "secret") || is_folder(data / "sample"))) {
    return Layout::kattis;
  }
  // A package whose tests are yet to be generated.
  if (has_problem_file && has_kattis_parts(folder) && !is_folder(part_of_problem(folder, "solutions")) &&
      !is_folder(folder / "tests")) {
    return Layout::kattis;
  }
  return has_problem_file ? Layout::native : Layout::loose;
}

Problem read_problem(const fs::path& path, const ReadOptions& options) {
  if (!is_zip(path)) return read_problem_folder(full_path(path), options);
  const UnpackedZip zip = unpack_zip(path);
  Problem problem = read_problem_folder(zip.root, {.with_cases = options.with_cases});
  problem.unpacked.push_back(zip.owner);
  problem.cases_folder.clear();
  problem.settings_folder.clear();
  problem.searched = {display_path(path)};
  return problem;
}

void replace_cases(Problem& problem, const fs::path& tests) {
  if (tests != "-" && !is_present(tests)) {
    throw Error(fmt::format("there are no tests at {}", printable(tests.native())),
                "give a folder, a .zip or a YAML file");
  }
  const bool is_piped =
      !is_folder(tests) && (!is_file(tests) || tests.parent_path() == "/dev/fd" || tests == "/dev/stdin");
  const fs::path path = is_piped ? file_of_piped_tests(tests, problem) : full_path(tests);
  problem.cases_folder = is_folder(path) ? path : fs::path();
  problem.searched = {display_path(path)};
  problem.scoring = {};

  CaseCollector collector(problem);
  if (is_folder(path)) {
    collector.add_folder(path, CaseCollector::Scope::tree);
    if (collector.count() == 0) collector.add_cases(numbered_inputs(list_folder(path).files), "");
    if (problem_file_in(problem.settings_folder).empty()) warn_of_foreign_file(path, problem);
  } else if (is_zip(path)) {
    const UnpackedZip zip = unpack_zip(path);
    problem.unpacked.push_back(zip.owner);
    collector.add_folder(zip.root, CaseCollector::Scope::tree);
    if (problem_file_in(problem.settings_folder).empty()) warn_of_foreign_file(zip.root, problem);
  } else if (is_yaml_name(path)) {
    collector.add_case_file(path, path.stem());
    collector.forget_dependencies();
  } else if (is_leetgo_file(path)) {
    collector.add_cases(read_leetgo_file(path, problem), path.stem());
  } else if (extension_of(path) == ".prob") {
    collector.add_cases(read_cph_file(path, problem), "");
  } else {
    collector.add_cases({case_of_input_file(path)}, "");
  }
  collector.finish();
}

void require_cases(const Problem& problem) {
  if (!problem.cases.empty()) return;
  // The solution may lie in the problem's sol/.
  for (const fs::path& folder : {problem.folder, problem.folder.parent_path()})
    refuse_foreign_folder(folder, "found no tests that are ready");
  const std::string places =
      problem.searched.empty() ? display_path(problem.folder).string() : join(problem.searched, ", nor in ");
  const bool is_collection = problem.format == "loose" && is_folder("problems");
  const bool is_for_source = problem.format == "loose" && problem.settings_folder != problem.folder;
  throw Error(
      fmt::format("found no cases in {}", places),
      is_collection
          ? "name a problem before the solution; judge list shows them"
          : fmt::format("a case is a pair of files such as 1.in and 1.ans; or paste one into judge add{}",
                        is_for_source ? " SOURCE" : ""));
}

}  // namespace judge::formats
