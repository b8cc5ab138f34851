#include "formats/loose/contest.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.hpp"
#include "formats/loose/file_name.hpp"
#include "formats/native/layout.hpp"
#include "formats/solutions.hpp"

namespace judge::formats {
namespace {

constexpr std::array<std::string_view, 6> test_folder_names = {"tests",   "test",   "testcases",
                                                               "samples", "sample", "testdata"};

// "b2" and "b-small" are named after b.cpp; "big" is not.
bool is_named_after(const std::string& name, const std::string& stem) {
  if (stem.empty() || is_digit(stem[0]) || !name.starts_with(stem)) return false;
  const char next = name[stem.size()];
  return std::isalpha(static_cast<unsigned char>(next)) == 0 && !(is_digit(next) && is_digit(stem.back()));
}

}  // namespace

bool is_problem_letter(std::string_view stem) {
  return (stem.size() == 1 || (stem.size() == 2 && is_digit(stem[1]))) &&
         std::isalpha(static_cast<unsigned char>(stem[0])) != 0;
}

ContestFolder::ContestFolder(const fs::path& folder, const fs::path& source)
    : stem_(is_folder(source) ? "" : to_lower(source.stem().native())) {
  Listing listing = list_folder(folder);
  for (const std::string_view name : test_folder_names) {
    const bool serves_collection = name == "testcases" && !listing.folder_named({"problems"}).empty();
    if (fs::path found = listing.folder_named({name}); !found.empty() && !serves_collection)
      test_folders_.push_back(std::move(found));
  }
  if (stem_.empty()) return;

  const program::LanguageTable languages({});
  const fs::path beside = full_path(source).parent_path();
  stems_ = {stem_};
  for (const fs::path& file : beside == folder ? listing.files : list_folder(beside).files) {
    if (is_source_file(file, languages)) stems_.insert(to_lower(file.stem().native()));
  }
  has_lettered_sources_ = is_problem_letter(stem_) &&
                          std::any_of(stems_.begin(), stems_.end(),
                                      [&](auto& stem) { return is_problem_letter(stem) && stem != stem_; });

  for (const fs::path& file : listing.files) owners_.insert(owner(file));
  for (const fs::path& tests : test_folders_) {
    listing = list_folder(tests);
    if (own_folder_.empty()) own_folder_ = listing.folder_named({stem_});
    for (const fs::path& file : listing.files) owners_.insert(owner(file));
    for (const fs::path& inner : listing.folders) owners_.insert(owner(inner));
  }
  owners_.erase("");
  if (own_folder_.empty())
    own_folder_ = (test_folders_.empty() ? folder / "tests" : test_folders_[0]) / source.stem();
}

std::vector<fs::path> ContestFolder::problem_folders() const {
  std::vector<fs::path> folders;
  for (const fs::path& tests : test_folders_) {
    for (const fs::path& inner : list_folder(tests).folders) {
      if (!problem_file_in(inner).empty()) folders.push_back(inner);
    }
  }
  return folders;
}

std::string ContestFolder::other_owner(const fs::path& path) const {
  std::string found = owner(path);
  return found == stem_ ? "" : found;
}

std::string ContestFolder::owner(const fs::path& path) const {
  if (stems_.empty()) return {};
  const std::string file_name = to_lower(path.filename().native());
  if (stems_.contains(file_name) && is_folder(path))
    return std::count(test_folders_.begin(), test_folders_.end(), path.parent_path()) > 0 ? file_name : "";
  const auto parsed = read_test_file_name(file_name);
  // Compilers write a.out.
  if (!is_yaml_name(path) && (!parsed || (file_name == "a.out" && is_compiled_program(path)))) return {};
  const std::string name = is_yaml_name(path) ? fs::path(file_name).stem().string() : parsed->name;
  if (is_named_after(name, stem_)) return stem_;
  const auto found = std::find_if(stems_.begin(), stems_.end(),
                                  [&](const std::string& stem) { return is_named_after(name, stem); });
  return found == stems_.end() ? "" : *found;
}

}  // namespace judge::formats
