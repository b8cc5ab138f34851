#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "program/settings.hpp"

namespace judge::program {

/// Languages of one family share a syntax, a way to name other files, and the shape of their crashes.
enum class Family { other, c, java, kotlin, python, rust, go, perl, javascript, csharp };

/// A language is unknown, or its compiler or interpreter is not installed. The hint says what to do.
struct MissingToolchain : Error {
  using Error::Error;
};

/// The name given to ready programs and #! scripts, which have no row in the table.
constexpr std::string_view executable_language = "executable";

/// A row of the language table. Commands hold placeholders: see placeholders.hpp.
struct Language {
  std::string name;
  Family family = Family::other;
  Words extensions;
  std::string compiler;
  std::string package;
  Words flags;
  Words debug_flags;
  Words quick_flags;
  Words debugger_flags;  ///< {copies} and {originals} are the folders of the sources.
  Words static_flags;    ///< Dropped where they make the link fail.
  Words compile;         ///< For a script, its syntax check. Empty for C and C++, which take several steps.
  Words compile_environment;
  Words run;
  Words environment;
  Words debug_environment;
  std::map<std::string, std::string> files;  ///< Written to the build's folder first.
  std::string fallback;  ///< The language that stands in where this one's toolchain is missing.

  bool has_extension(const fs::path& file) const;
  bool is_script() const;
};

std::vector<Language> builtin_languages();
/// What any program that may have been built with a sanitizer needs in its environment.
Words sanitizer_environment();
/// The same for one that may run on .NET.
Words dotnet_environment();

}  // namespace judge::program
