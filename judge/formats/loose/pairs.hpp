#pragma once

#include <vector>

#include "problem/problem.hpp"

namespace judge::formats {

/// The cases that the files of one folder make, in natural order. An answer without an input is a warning.
std::vector<Case> pair_files(const std::vector<fs::path>& files, std::vector<Warning>& warnings);
/// The same for a folder of inputs and a folder of answers, such as input/ and output/.
std::vector<Case> pair_folders(const std::vector<fs::path>& inputs, const std::vector<fs::path>& answers,
                               std::vector<Warning>& warnings);

Case case_of_files(std::string name, const fs::path& input, const fs::path& answer = {});

}  // namespace judge::formats
