#pragma once

#include "formats/native/case_file.hpp"

/// cargo-compete keeps the samples of src/bin/a.rs in testcases/a.yml.
namespace judge::formats {

bool is_cargo_compete_file(const fs::path& file);
/// The package that the folder is, or whose src/bin it is. Empty unless it has such files.
fs::path cargo_compete_package(const fs::path& folder);
/// Takes the time limit and the comparison into the problem.
CaseFile read_cargo_compete_file(const fs::path& file, Problem& problem);

}  // namespace judge::formats
