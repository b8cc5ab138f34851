#include "formats/native/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/native/keys.hpp"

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

void read_expected_score(const YamlNode& node, Expectation& expected, std::vector<std::string>& label) {
  const std::vector<YamlNode> ends = node.one_or_many();
  if (ends.empty() || ends.size() > 2 || ends.front().number() > ends.back().number())
    throw node.error("a score is one number, or the least and the most", "write 30 or [20, 40]");
  expected.rules.push_back({.min_score = ends.front().number(), .max_score = ends.back().number()});
  label.push_back(
      fmt::format("score {}{}", ends.front().text(), ends.size() == 2 ? " to " + ends.back().text() : ""));
}

Expectation read_expectation(const YamlNode& node) {
  const bool is_score = node.is_scalar() && node.text().find_first_of("0123456789") == 0;
  if (!node.is_map() && !is_score) return {.allowed = read_allowed_verdicts(node)};
  Expectation expected{.allowed = {}};
  std::vector<std::string> label;
  const auto verdicts_in = [&](const YamlNode& verdicts, const std::string& suffix) {
    std::vector<Verdict> allowed = read_allowed_verdicts(verdicts);
    std::vector<std::string> codes(allowed.size());
    std::ranges::transform(allowed, codes.begin(),
                           [](Verdict verdict) { return std::string(to_string(verdict)); });
    label.push_back(join(codes, " or ") + suffix);
    return allowed;
  };
  if (is_score) {
    read_expected_score(node, expected, label);
  } else {
    node.allow_only(keys::expectation);
    if (const YamlNode* verdict = node.find("verdict")) expected.allowed = verdicts_in(*verdict, "");
    if (const YamlNode* score = node.find("score")) read_expected_score(*score, expected, label);
    if (const YamlNode* groups = node.find("groups")) {
      for (const YamlEntry& group : groups->entries())
        expected.groups[group.key.text()] = verdicts_in(group.value, " in " + group.key.text());
    }
  }
  if (label.empty()) throw node.error("nothing is expected", "give verdict, score or groups");
  expected.label = join(label, ", ");
  return expected;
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
      listed_solution(entry.key, problem).expected = read_expectation(entry.value);
    }
  }
  if (const YamlNode* name = root.find("reference")) problem.reference = listed_solution(*name, problem);
}

}  // namespace judge::formats
