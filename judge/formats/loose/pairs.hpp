#pragma once

#include <vector>

#include "formats/folder.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

/// The cases that the files of one folder make, in natural order. An answer without an input is a warning.
std::vector<Case> pair_files(const std::vector<fs::path>& files, std::vector<Warning>& warnings);

/// Files such as 0001.txt as cases without answers, for a folder that is known to hold inputs.
std::vector<Case> numbered_inputs(const std::vector<fs::path>& files);

/// Such as input/ and output/.
struct SplitFolders {
  fs::path inputs;
  fs::path answers;
};

std::vector<SplitFolders> find_split_folders(const Listing& listing);
/// The cases that the files of two such folders make.
std::vector<Case> pair_folders(const std::vector<fs::path>& inputs, const std::vector<fs::path>& answers,
                               std::vector<Warning>& warnings);

Case case_of_files(std::string name, const fs::path& input, const fs::path& answer = {});

}  // namespace judge::formats
