#pragma once

#include "commands/export/contents.hpp"

namespace judge::commands::exporting {

/// What problem.yaml must say of the output validator that was written.
struct OutputValidation {
  std::string kind = "default";  ///< The value of `validation`.
  std::vector<std::string> flags;
  bool wants_points = false;  ///< It must be told what each case is worth.
};

OutputValidation write_output_validator(const PackageContents& contents, const fs::path& package);
void write_input_validators(const PackageContents& contents, const fs::path& package);

}  // namespace judge::commands::exporting
