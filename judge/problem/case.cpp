#include "problem/case.hpp"

namespace judge {

bool applies_to(const Tool& validator, const Case& test) {
  const fs::path& path = validator.source.path;
  return test.only_validator.empty() || path.filename() == test.only_validator ||
         path.stem() == test.only_validator;
}

std::vector<std::string> arguments_for_validator(const Tool& validator, const Case& test) {
  std::vector<std::string> arguments = validator.arguments;
  const auto& by_name = test.named_validator_arguments;
  auto named = by_name.find(validator.source.path.filename().string());
  if (named == by_name.end()) named = by_name.find(validator.source.path.stem().string());
  if (named != by_name.end()) arguments.insert(arguments.end(), named->second.begin(), named->second.end());
  arguments.insert(arguments.end(), test.validator_arguments.begin(), test.validator_arguments.end());
  return arguments;
}

}  // namespace judge
