#pragma once

#include <string_view>
#include <vector>

#include "program/language.hpp"
#include "program/source.hpp"

namespace judge::program {

/// The built-in languages with the user's additions and overrides.
class LanguageTable {
 public:
  explicit LanguageTable(const std::vector<LanguageSetting>& settings);

  const std::vector<Language>& rows() const { return rows_; }

  /// Also by extension or compiler: "c++", "python3". Throws MissingToolchain if there is no such row.
  const Language& named(std::string_view name) const;
  /// Null for a ready program, a #! script, or a folder with scripts of its own. Throws MissingToolchain for
  /// an unknown language, and an Error if the source cannot be read.
  const Language* language_of(const Source& source) const;

 private:
  void apply(const LanguageSetting& setting);
  const Language* find(std::string_view name) const;
  const Language* by_extension(const fs::path& file) const;
  const Language* of_file(const fs::path& file) const;
  const Language* of_folder(const Source& source) const;

  std::vector<Language> rows_;  ///< Of two that claim an extension, the first has it.
};

}  // namespace judge::program
