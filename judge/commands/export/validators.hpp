#pragma once

#include "commands/export/contents.hpp"

namespace judge::commands::exporting {

/// How the output validator is told what a case is worth.
enum class Worth { untold, in_flags, in_answers };

/// What problem.yaml must say of the output validator that was written.
struct OutputValidation {
  std::string kind = "default";  ///< The value of `validation`.
  std::vector<std::string> flags;
  Worth worth = Worth::untold;
};

OutputValidation write_output_validator(const PackageContents& contents, const fs::path& package,
                                        std::vector<Warning>& warnings);
void write_input_validators(const PackageContents& contents, const fs::path& package);

}  // namespace judge::commands::exporting
