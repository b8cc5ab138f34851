#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/native/case_file.hpp"

namespace judge::formats {

/// Gathers cases from YAML files and loose files into groups, and then puts them into a problem.
class CaseCollector {
 public:
  enum class Scope {
    top,          ///< The folder's own files, of which only some are tests.
    tree,         ///< A folder of tests and those inside it. YAML files of other tools are passed over.
    native_tree,  ///< The same, where every YAML file must be a case file.
  };

  explicit CaseCollector(Problem& problem) : problem_(problem) {}

  /// The folder's loose files join `loose_group`. Each YAML file and inner folder is a group of its name.
  void add_folder(const fs::path& folder, Scope scope, const std::string& loose_group = {}) {
    walk(folder, scope, "", loose_group);
  }
  void add_case_file(const fs::path& file, const std::string& group);
  void add_cases(std::vector<Case> cases, const std::string& group);
  /// For a file that is judged without the groups that it depends on.
  void forget_dependencies();
  std::size_t count() const { return count_; }

  /// Replaces the problem's groups and cases. Throws for a repeated name or a broken depends_on.
  void finish();

  /// Is asked about each file and inner folder that add_folder meets.
  std::function<bool(const fs::path&)> leaves_out = [](const fs::path& /*path*/) { return false; };

 private:
  struct NaturalOrder {
    bool operator()(const std::string& left, const std::string& right) const {
      return natural_less(left, right);
    }
  };

  void walk(const fs::path& folder, Scope scope, const std::string& prefix, const std::string& group);
  void add_case_files(const Listing& listing, Scope scope, const std::string& group);
  std::vector<fs::path> loose_files(std::vector<fs::path> files) const;
  void check_dependencies(const std::string& group, std::vector<std::string>& chain,
                          std::set<std::string>& checked) const;

  Problem& problem_;
  std::map<std::string, CaseFile, NaturalOrder> groups_;
  std::map<std::string, fs::path> group_files_;
  std::unordered_set<std::string> claimed_;  ///< Files that a YAML case names, and so are no loose cases.
  std::set<fs::path> visited_;
  std::size_t count_ = 0;
};

}  // namespace judge::formats
