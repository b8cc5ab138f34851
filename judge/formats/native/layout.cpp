#include "formats/native/layout.hpp"

#include "formats/folder.hpp"

namespace judge::formats {

fs::path problem_file_in(const fs::path& folder) { return yaml_file_in(folder, "problem"); }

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
