#include "program/snapshot.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "program/source_files.hpp"

namespace judge::program {

Hash Snapshot::hash() const {
  Hasher hasher;
  hasher.add(main).add(main_class).add(files_in_place).add(files.size());
  if (!cargo_manifest.empty()) hasher.add(root.native()).add(stamp_of(cargo_manifest));
  for (const auto& [name, file] : files) hasher.add(name).add(file.bytes);
  for (const Words* words : {&sources, &include_flags}) {
    hasher.add(words->size());
    for (const std::string& word : *words) hasher.add(word);
  }
  return hasher.finish();
}

Origins Snapshot::origins() const {
  Origins origins;
  for (const auto& [name, file] : files) {
    if (!file.origin.empty()) origins[name] = file.origin;
  }
  return origins;
}

void Snapshot::write_to(const fs::path& folder) const {
  for (const auto& [name, file] : files) {
    write_file(folder / name, file.bytes);
    if (file.executable) fs::permissions(folder / name, fs::perms::owner_all);
  }
}

void Snapshot::rename_main(const std::string& file_name) {
  const std::string name = fs::path(main).replace_filename(file_name).string();
  if (files.contains(name)) return;
  auto file = files.extract(main);
  file.key() = name;
  files.insert(std::move(file));
  std::ranges::replace(sources, main, name);
  main = name;
}

}  // namespace judge::program
