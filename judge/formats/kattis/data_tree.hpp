#pragma once

#include "formats/kattis/data_settings.hpp"

namespace judge::formats::kattis {

/// data/ or a folder below it.
struct DataFolder {
  std::string name;  ///< The path within data/.
  std::optional<std::size_t> parent;
  bool has_group_file = false;
  DataSettings settings;
};

/// The test data as it lies on disk, before any scheme of scoring is laid over it.
struct DataTree {
  std::vector<DataFolder> folders;  ///< data/ first, and every folder before those inside it.
  std::vector<Case> cases;          ///< In judging order. Case::group is an index into `folders`.
};

DataTree read_data_tree(Package& package);

}  // namespace judge::formats::kattis
