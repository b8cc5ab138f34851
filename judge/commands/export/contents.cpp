#include "commands/export/contents.hpp"

#include <algorithm>
#include <cctype>

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::commands::exporting {

bool has_points(const Problem& problem) {
  return std::any_of(problem.groups.begin(), problem.groups.end(),
                     [](const Group& group) { return group.points.has_value(); });
}

// In other languages, what is started and imported goes by the names of a contestant's files.
std::string include_folder_for(const fs::path& grader, Layout layout) {
  const fs::path extension = grader.extension();
  if (layout == Layout::domjudge) return "";
  return extension == ".c"                                                  ? "c"
         : extension == ".cpp" || extension == ".cc" || extension == ".cxx" ? "cpp"
                                                                            : "";
}

std::string portable_name(std::string_view name) {
  constexpr std::size_t longest = 200;
  std::string portable(name.substr(name.size() - std::min(name.size(), longest)));
  for (char& letter : portable) {
    if (std::isalnum(static_cast<unsigned char>(letter)) == 0 && letter != '_' && letter != '.') letter = '-';
  }
  return portable.starts_with('-') || portable.starts_with('.') ? "_" + portable : portable;
}

fs::path copy_program(const PackageContents& contents, const program::Source& source,
                      const fs::path& folder) {
  const bool is_folder = fs::is_directory(source.path);
  const fs::path home = fs::canonical(is_folder ? source.path : source.path.parent_path());
  const fs::path main = folder / portable_name(source.path.filename().string());
  if (!is_folder) write_file(main, read_file(source.path));
  for (const fs::path& file : contents.files_of(source)) {
    if (fs::equivalent(file, source.path)) continue;
    // A header from an include path goes beside the source, where any compiler finds it.
    const fs::path within = (fs::canonical(file.parent_path()) / file.filename()).lexically_relative(home);
    const fs::path copy = folder / (*within.begin() == ".." ? file.filename() : within);
    write_file(copy, read_file(file));
    fs::permissions(copy, fs::status(file).permissions() & fs::perms::owner_exec, fs::perm_options::add);
  }
  return is_folder ? folder : main;
}

}  // namespace judge::commands::exporting
