#include "formats/problem_writer.hpp"

#include <fmt/format.h>

#include "formats/folder.hpp"
#include "formats/native/layout.hpp"

namespace judge::formats {
namespace {

Error already_there(const fs::path& path) {
  return Error(fmt::format("{} exists already", display_path(path).string()),
               "choose another name, or move it away");
}

fs::path place_of_new_file(const fs::path& folder, const fs::path& file) {
  const std::string part = *file.begin();
  if (part != "testcases" && part != "solutions") return folder / file;
  return part_of_problem(folder, part) / file.lexically_relative(part);
}

}  // namespace

fs::path new_problem_folder(const fs::path& parent, const std::string& name) {
  return full_path(is_folder(parent / "problems") ? parent / "problems" / name : parent / name);
}

std::vector<fs::path> write_new_problem(const fs::path& parent, const NewProblem& problem) {
  const fs::path folder = new_problem_folder(parent, problem.name);
  if (const fs::path taken = problem_file_in(folder); !taken.empty()) throw already_there(taken);
  std::vector<fs::path> paths;
  for (const auto& file : problem.files) {
    paths.push_back(place_of_new_file(folder, file.first));
    std::error_code absent;
    if (fs::exists(fs::symlink_status(paths.back(), absent))) throw already_there(paths.back());
  }
  auto next = paths.begin();
  try {
    for (const auto& file : problem.files) {
      write_file_atomically(*next, file.second);
      ++next;
    }
  } catch (const Error&) {
    // Half a problem would stand in the way of the next try.
    while (next != paths.begin()) remove_tree(*--next);
    throw;
  }
  return paths;
}

}  // namespace judge::formats
