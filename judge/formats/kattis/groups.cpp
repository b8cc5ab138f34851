#include "formats/kattis/groups.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace judge::formats::kattis {
namespace {

/// With nothing but defaults, a pass-fail problem's graders would only pick out the first failure.
bool needs_graders(const Package& package, const DataTree& tree) {
  if (package.version == Version::legacy && package.scoring) return true;
  return std::any_of(tree.folders.begin(), tree.folders.end(),
                     [](const DataFolder& folder) { return folder.settings.has_grader_keys; });
}

void arrange_for_graders(Package& package, const DataTree& tree) {
  Problem& problem = package.problem;
  problem.scoring.scheme = ScoringScheme::graders;
  problem.scoring.scored = package.scoring;
  for (const DataFolder& folder : tree.folders) {
    problem.groups.push_back(
        {.name = folder.name, .parent = folder.parent, .grader = folder.settings.inherited.grader});
  }
}

/// In the newer format a folder without a group file only keeps its parent's cases tidy.
void gather_into_groups(Package& package, const DataTree& tree) {
  Problem& problem = package.problem;
  std::map<std::size_t, std::size_t> group_of_folder;
  for (Case& test : problem.cases) {
    std::size_t folder = test.group;
    while (package.version != Version::legacy && tree.folders[folder].parent.value_or(0) != 0) {
      const std::size_t parent = *tree.folders[folder].parent;
      if (tree.folders[folder].has_group_file && tree.folders[parent].name == "secret") break;
      folder = parent;
    }
    const auto [place, is_new] = group_of_folder.emplace(folder, problem.groups.size());
    if (is_new) problem.groups.push_back({.name = tree.folders[folder].name});
    test.group = place->second;
  }
}

DataSettings settings_of(const DataTree& tree, const std::string& name) {
  for (const DataFolder& folder : tree.folders) {
    if (folder.name == name) return folder.settings;
  }
  return {};
}

void add_dependencies(Package& package, Group& group, const std::vector<std::string>& names) {
  const std::vector<Group>& groups = package.problem.groups;
  for (const std::string& name : names) {
    const auto needed = std::find_if(groups.begin(), groups.end(), [&](const Group& other) {
      return other.name == name || other.name == "secret/" + name;
    });
    if (needed != groups.end()) {
      group.depends_on.push_back(needed->name);
    } else {
      package.warn({package.problem.folder / "data" / group.name},
                   fmt::format("require_pass names '{}', but no such group has cases", printable(name)));
    }
  }
}

void make_subtasks(Package& package, const DataTree& tree) {
  Scoring& scoring = package.problem.scoring;
  const DataSettings secret = settings_of(tree, "secret");
  scoring.checker_score =
      package.version == Version::current ? CheckerScore::strict_points : CheckerScore::points;
  scoring.total = secret.aggregation.value_or(Aggregation::sum);
  if (!secret.unbounded) scoring.max_score = secret.max_score.value_or(100);

  for (Group& group : package.problem.groups) {
    if (group.name == "sample") continue;
    add_dependencies(package, group, secret.require_pass);
    if (group.name.starts_with("secret/")) {
      const DataSettings own = settings_of(tree, group.name);
      group.points = own.max_score;
      group.aggregation = own.aggregation.value_or(Aggregation::pass_fail);
      add_dependencies(package, group, own.require_pass);
    } else {
      group.points = scoring.max_score;
      group.aggregation = scoring.total;
    }
    if (!group.points && group.aggregation == Aggregation::pass_fail) {
      package.warn({package.problem.folder / "data" / group.name},
                   "this group has no max_score, and earns 0");
      group.points = 0;
    }
    group.unbounded = !group.points;
  }
}

}  // namespace

void arrange_groups(Package& package, DataTree tree) {
  package.problem.cases = std::move(tree.cases);
  if (needs_graders(package, tree)) {
    arrange_for_graders(package, tree);
  } else {
    gather_into_groups(package, tree);
    if (package.scoring) make_subtasks(package, tree);
  }
}

}  // namespace judge::formats::kattis
