#include "formats/native/layout.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/folder.hpp"

namespace judge::formats {

fs::path problem_file_in(const fs::path& folder) {
  return folder.empty() ? fs::path() : yaml_file_in(folder, "problem");
}

std::vector<fs::path> problem_files_in(const fs::path& folder) {
  std::vector<fs::path> files = list_folder(folder).files;
  std::erase_if(files, [](const fs::path& file) {
    return !is_yaml_name(file) || !file.filename().native().starts_with("problem.saved");
  });
  std::sort(files.begin(), files.end(), [](const fs::path& left, const fs::path& right) {
    return natural_less(left.stem().native(), right.stem().native());
  });
  if (fs::path first = problem_file_in(folder); !first.empty()) files.insert(files.begin(), std::move(first));
  return files;
}

fs::path part_of_problem(const fs::path& folder, std::string_view part) {
  fs::path inside = folder / part;
  if (is_folder(inside) || folder.parent_path().filename() != "problems") return inside;
  const fs::path root = folder.parent_path().parent_path();
  fs::path beside = root / part / folder.filename();
  const bool is_one_folder = is_folder(folder / "testcases") || is_folder(folder / "solutions");
  const bool root_is_split = is_folder(root / "testcases") || is_folder(root / "solutions");
  return is_folder(beside) || (root_is_split && !is_one_folder) ? beside : inside;
}

}  // namespace judge::formats
