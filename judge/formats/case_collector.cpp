#include "formats/case_collector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <unordered_map>

#include "base/encoding.hpp"
#include "formats/loose/cargo_compete.hpp"
#include "formats/loose/leetgo.hpp"
#include "formats/loose/pairs.hpp"

namespace judge::formats {
namespace {

std::string name_below(const std::string& group, const std::string& name) {
  return group.empty() ? name : group + "/" + name;
}

bool is_settings_or_problem_file(const fs::path& file) {
  const std::string stem = to_lower(file.stem().native());
  return (stem == "problem" || stem == "judge" || stem.starts_with("problem.")) &&
         !looks_like_case_file(file);
}

bool mentions_inputs(const fs::path& file) {
  const std::string text = is_file(file) ? to_lower(read_text(file)) : "";
  return text.find("input:") != std::string::npos && text.find("output:") != std::string::npos;
}

void check_unique_case_names(const std::vector<Case>& cases) {
  std::unordered_map<std::string_view, const Case*> seen(cases.size());
  for (const Case& test : cases) {
    const auto [first, is_new] = seen.emplace(test.name, &test);
    if (is_new) continue;
    throw Error(test.where, fmt::format("two cases are named \"{}\"", printable(test.name)),
                fmt::format("rename this one or the one at {}", to_string(first->second->where)));
  }
}

}  // namespace

void CaseCollector::walk(const fs::path& folder, Scope scope, const std::string& prefix,
                         const std::string& group) {
  if (!is_folder(folder) || !visited_.insert(fs::canonical(folder)).second) return;
  const Listing listing = list_folder(folder);
  const std::size_t count_before = count_;
  add_case_files(listing, scope, prefix);
  add_cases(pair_files(loose_files(listing.files), problem_.warnings), group);

  const std::vector<SplitFolders> splits = find_split_folders(listing);
  for (const SplitFolders& split : splits) {
    add_cases(pair_folders(loose_files(list_folder(split.inputs).files),
                           loose_files(list_folder(split.answers).files), problem_.warnings),
              &split == splits.data() ? group : name_below(prefix, split.inputs.filename()));
  }
  if (scope == Scope::top) return;
  if (count_ == count_before && (folder.filename() == "in" || folder.filename() == "inputs"))
    add_cases(numbered_inputs(loose_files(listing.files)), group);
  for (const fs::path& inner : listing.folders) {
    const auto is_split = [&](const SplitFolders& split) {
      return inner == split.inputs || inner == split.answers;
    };
    if (std::any_of(splits.begin(), splits.end(), is_split) || leaves_out(inner)) continue;
    const std::string name = name_below(prefix, inner.filename());
    walk(inner, scope, name, name);
  }
}

void CaseCollector::add_case_files(const Listing& listing, Scope scope, const std::string& group) {
  for (const fs::path& file : listing.files) {
    if (to_lower(file.filename().native()) == "testcases.txt" && is_leetgo_file(file))
      add_cases(read_leetgo_file(file, problem_), name_below(group, file.stem()));
    if (!is_yaml_name(file) || is_settings_or_problem_file(file) || leaves_out(file)) continue;
    if (scope == Scope::native_tree || looks_like_case_file(file)) {
      // Both tests/ and tests/a/ may have an added.yaml.
      const std::string name = name_below(group, file.stem());
      const auto other = group_files_.find(name);
      const bool clashes = other != group_files_.end() && other->second.parent_path() != file.parent_path();
      add_case_file(file, clashes ? name_below(file.parent_path().filename(), name) : name);
    } else if (scope == Scope::tree || mentions_inputs(file)) {
      problem_.warnings.push_back(
          {{display_path(file)}, "this file is passed over: it has no key \"cases\" at its top"});
    }
  }
}

void CaseCollector::add_case_file(const fs::path& file, const std::string& group) {
  if (const auto [other, is_new] = group_files_.emplace(group, file); !is_new) {
    throw Error({display_path(file)}, fmt::format("two files make the group \"{}\"", printable(group)),
                fmt::format("rename this one or {}", display_path(other->second).string()));
  }
  CaseFile read = is_cargo_compete_file(file) ? read_cargo_compete_file(file, problem_)
                                              : read_case_file(file, problem_.folder);
  problem_.warnings.insert(problem_.warnings.end(), read.warnings.begin(), read.warnings.end());
  for (const Case& test : read.cases) {
    const Blob* input = std::get_if<Blob>(&test.input);
    if (input != nullptr && !input->path().empty()) claimed_.insert(input->path());
    if (test.answer && !test.answer->path().empty()) claimed_.insert(test.answer->path());
  }
  for (const ToolTest& tool_test : read.tool_tests) {
    if (const Blob* input = std::get_if<Blob>(&tool_test.test.input)) claimed_.insert(input->path());
  }
  groups_[group].tool_tests = std::move(read.tool_tests);
  groups_[group].group = std::move(read.group);
  groups_[group].dependency_places = std::move(read.dependency_places);
  add_cases(std::move(read.cases), group);
}

void CaseCollector::add_cases(std::vector<Case> cases, const std::string& group) {
  if (cases.empty()) return;
  count_ += cases.size();
  check_case_count(count_, cases.back().where);
  std::vector<Case>& gathered = groups_[group].cases;
  if (gathered.empty()) {
    gathered = std::move(cases);
  } else {
    std::move(cases.begin(), cases.end(), std::back_inserter(gathered));
  }
}

void CaseCollector::forget_dependencies() {
  for (auto& named : groups_) named.second.group.depends_on.clear();
}

std::vector<fs::path> CaseCollector::loose_files(std::vector<fs::path> files) const {
  std::erase_if(files,
                [&](const fs::path& file) { return claimed_.contains(file.native()) || leaves_out(file); });
  return files;
}

void CaseCollector::check_dependencies(const std::string& group, std::vector<std::string>& chain,
                                       std::set<std::string>& checked) const {
  if (checked.contains(group)) return;
  chain.push_back(group);
  const CaseFile& file = groups_.at(group);
  for (std::size_t i = 0; i < file.group.depends_on.size(); ++i) {
    const std::string& needed = file.group.depends_on[i];
    if (!groups_.contains(needed)) {
      std::vector<std::string> known;
      for (const auto& other : groups_) known.push_back(other.first);
      const auto nearest = nearest_word(clip(needed, 80), known);
      throw Error(file.dependency_places[i],
                  fmt::format("there is no group \"{}\"", printable(clip(needed, 80))),
                  nearest ? fmt::format("did you mean \"{}\"?", *nearest)
                          : "a group is named after its file, without .yaml");
    }
    if (std::find(chain.begin(), chain.end(), needed) != chain.end()) {
      throw Error(file.dependency_places[i],
                  fmt::format("groups depend on each other: {} > {}", join(chain, " > "), needed),
                  "remove one of these from depends_on");
    }
    check_dependencies(needed, chain, checked);
  }
  chain.pop_back();
  checked.insert(group);
}

void CaseCollector::finish() {
  std::vector<std::string> chain;
  std::set<std::string> checked;
  for (const auto& named : groups_) check_dependencies(named.first, chain, checked);

  problem_.groups.clear();
  problem_.cases.clear();
  problem_.tool_tests.clear();
  problem_.cases.reserve(count_);
  for (auto& [name, file] : groups_) {
    if (file.cases.empty() && file.group.points && file.group.depends_on.empty()) {
      throw Error({display_path(group_files_.at(name))}, "this subtask has points but no cases",
                  "any solution would win them: add a case, or remove the points");
    }
    for (Case& test : file.cases) {
      test.name = name_below(name, test.name);
      test.group = problem_.groups.size();
      problem_.cases.push_back(std::move(test));
    }
    for (ToolTest& tool_test : file.tool_tests) {
      tool_test.test.name = name_below(name, tool_test.test.name);
      tool_test.test.group = problem_.groups.size();
      problem_.tool_tests.push_back(std::move(tool_test));
    }
    file.group.name = name;
    problem_.groups.push_back(std::move(file.group));
  }
  check_unique_case_names(problem_.cases);
}

}  // namespace judge::formats
