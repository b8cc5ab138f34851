#pragma once

#include <set>
#include <string>
#include <vector>

#include "formats/folder.hpp"

namespace judge::formats {

/// Tells whose tests are whose in a folder with several sources. a.cpp owns tests/a/, and files such as a1.in
/// and a.yaml. Sources that differ only in their extension share them, and all share what nobody owns.
class ContestFolder {
 public:
  /// `source` may be empty, or lie elsewhere.
  ContestFolder(const fs::path& folder, const fs::path& source);

  /// Such as tests/ and samples/, as far as they exist.
  const std::vector<fs::path>& test_folders() const { return test_folders_; }
  /// Where the source's own cases and settings are or would go. Empty without a source.
  const fs::path& own_folder() const { return own_folder_; }
  /// Those folders of any source that have settings, as all have that the judge made.
  std::vector<fs::path> problem_folders() const;

  /// Whether the sources are for different problems, as their names or their tests show.
  bool has_several_problems() const { return has_lettered_sources_ || owners_.size() > 1; }
  bool has_own_tests() const { return owners_.contains(stem_); }
  /// The other source that a file, or a folder in a test folder, is named after; else an empty text.
  std::string other_owner(const fs::path& path) const;

 private:
  std::string owner(const fs::path& path) const;

  std::string stem_;  ///< Like all stems here, in lower case.
  std::set<std::string> stems_;
  std::set<std::string> owners_;
  std::vector<fs::path> test_folders_;
  fs::path own_folder_;
  bool has_lettered_sources_ = false;
};

/// As in a.cpp and E2.py.
bool is_problem_letter(std::string_view stem);

}  // namespace judge::formats
