#include "program/installed_modules.hpp"

#include <algorithm>

#include "program/imports.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

/// Such a package may be huge, so it is followed only some way. Whatever pip does to it changes the folder,
/// and with that the toolchain.
bool was_installed_by_pip(const fs::path& folder, const fs::path& name) {
  const std::string start = name.begin()->stem().string() + '-';
  std::error_code error;
  return std::ranges::any_of(fs::directory_iterator(folder, error), [&](const fs::directory_entry& entry) {
    return entry.path().filename().native().starts_with(start);
  });
}

}  // namespace

void InstalledModules::note(const fs::path& name) {
  for (const fs::path& folder : rules_.package_folders) {
    std::error_code error;
    if (!is_system_file(folder) && fs::is_regular_file(folder / name, error))
      note_file(folder / name, was_installed_by_pip(folder, name));
  }
}

void InstalledModules::note_file(const fs::path& file, bool by_pip) {
  constexpr std::size_t most_read_of_pips = 128 << 10;
  if (!stamps_.emplace(file.lexically_normal(), stamp_of(file)).second) return;
  if (by_pip && read_of_pips_ > most_read_of_pips) return;
  const std::string text = read_program_file(file);
  if (by_pip) read_of_pips_ += text.size();
  for (const Import& imported : imports_in(text, file, family_)) {
    if (imported.kind != Import::Kind::module) continue;
    note(imported.name);
    const fs::path beside = (file.parent_path() / imported.name).lexically_normal();
    std::error_code error;
    if (fs::is_regular_file(beside, error)) note_file(beside, by_pip);
  }
}

bool InstalledModules::holds(const fs::path& name) const {
  return std::ranges::any_of(rules_.package_folders, [&](const fs::path& folder) {
    std::error_code error;
    return fs::exists(folder / name, error) || fs::exists(folder / name.stem(), error);
  });
}

Hash InstalledModules::hash() const {
  Hasher hasher;
  for (const auto& [file, stamp] : stamps_) hasher.add(file).add(stamp);
  return hasher.finish();
}

}  // namespace judge::program
