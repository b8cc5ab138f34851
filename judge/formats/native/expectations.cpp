#include "formats/native/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/folder.hpp"

namespace judge::formats {
namespace {

std::vector<Verdict> read_allowed_verdicts(const YamlNode& node) {
  const std::string advice = "write AC, WA, TLE, MLE, OLE, RE or CE, or a list such as [TLE, MLE]";
  std::vector<Verdict> allowed;
  for (const YamlNode& item : node.one_or_many()) {
    const auto verdict = parse_verdict(item.text());
    if (!verdict || verdict == Verdict::judge_error || verdict == Verdict::skipped) {
      throw item.error(fmt::format("\"{}\" is not a verdict to expect", printable(clip(item.text(), 40))),
                       advice);
    }
    allowed.push_back(*verdict);
  }
  if (allowed.empty()) throw node.error("no verdict is given", advice);
  return allowed;
}

fs::path listed_solution_path(const YamlNode& name, const Problem& problem) {
  for (const fs::path& folder : {problem.solutions_folder, problem.settings_folder, problem.folder}) {
    if (!name.text().empty() && is_present(folder / name.text())) return full_path(folder / name.text());
  }
  std::vector<std::string> known;
  for (const Solution& solution : problem.solutions) known.push_back(solution.name);
  const std::string typed = clip(name.text(), 80);
  const auto nearest = nearest_word(typed, known);
  throw name.error(fmt::format("there is no solution \"{}\"", printable(typed)),
                   nearest ? fmt::format("did you mean \"{}\"?", *nearest)
                           : fmt::format("put it in {}/", display_path(problem.solutions_folder).string()));
}

// Whatever problem.yaml names is a solution: also a file outside the solutions folder, or a whole folder.
Solution& listed_solution(const YamlNode& name, Problem& problem) {
  const fs::path path = listed_solution_path(name, problem);
  for (Solution& solution : problem.solutions) {
    if (solution.source.path == path) return solution;
  }
  std::erase_if(problem.solutions, [&](const Solution& part) {
    return part.source.path.native().starts_with(path.native() + "/");
  });
  // A source's own settings lie two folders down, where its brute force is "../../brute.py".
  const bool is_beside_source = problem.settings_folder != problem.folder;
  return problem.solutions.emplace_back(
      Solution{.name = is_beside_source ? path.lexically_relative(problem.folder).string() : name.text(),
               .source = {.path = path}});
}

}  // namespace

void read_expectations(const YamlNode& root, Problem& problem) {
  if (const YamlNode* solutions = root.find("solutions")) {
    for (const YamlEntry& entry : solutions->entries()) {
      listed_solution(entry.key, problem).expected.allowed = read_allowed_verdicts(entry.value);
    }
  }
  if (const YamlNode* name = root.find("reference")) problem.reference = listed_solution(*name, problem);
}

}  // namespace judge::formats
