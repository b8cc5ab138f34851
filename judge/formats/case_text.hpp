#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/case_writer.hpp"

namespace judge::formats {

/// Keeps bytes in a file of their own, and returns its path from the YAML file.
using StoreInFile = std::function<std::string(std::string_view bytes)>;

/// One item of a `cases` list. Texts that are large, or that YAML would not give back exactly, are stored
/// in files.
std::string case_as_yaml(const NewCase& test, const StoreInFile& store_in_file);

/// The text of a file of these cases, which must be UTF-8.
std::string cases_as_yaml(const std::vector<NewCase>& cases);

}  // namespace judge::formats
