#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/cache.hpp"
#include "functions/definitions.hpp"
#include "functions/value.hpp"
#include "program/source.hpp"

namespace judge::functions {

/// A user's file, read once.
struct SourceFile {
  SourceFile(fs::path location, std::string source, program::Family family);
  SourceFile(const SourceFile&) = delete;
  SourceFile& operator=(const SourceFile&) = delete;

  const Definition* find(std::string_view name) const;
  /// Of several with such a name, one that takes so many arguments.
  const Definition* find_method(std::string_view scope, std::string_view name, std::size_t arguments) const;
  /// Whether the file has its own class, struct or constructor function of this name.
  bool defines_type(std::string_view name) const;
  /// Whether a script prints without being written for a site that judges functions.
  bool prints_with(std::initializer_list<std::string_view> words) const;

  const fs::path path;
  const std::string text;
  const TokenList tokens;
  const std::vector<Definition> definitions;
};

/// What a driver is to call.
struct Call {
  const SourceFile& file;
  const Definition& definition;
  const Signature& signature;

  /// Whether the driver has to supply the definition of ListNode or TreeNode.
  bool lacks(Kind node) const;
  /// For runtimes that learn the types as they run: `["int[]", "int"], "bool", -1`, where the last is
  /// Signature::changed_index.
  std::string types_as_literals() const;
};

/// One function; or a constructor, which has the signature of its class, and then the methods.
using Calls = std::vector<Call>;

struct DriverFiles {
  std::map<std::string, std::string> texts;  ///< By file name.
  std::string entry_point;                   ///< Empty if there is only one file.
};

/// Puts the files in the cache, and returns them as a program that stands for `solution`.
program::Source driver_source(const program::Source& solution, std::string_view language,
                              const DriverFiles& files, const Cache& cache);

/// How functions are written in one language.
struct DriverLanguage {
  std::string_view name;
  std::string_view extension;
  program::Family family;
  bool (*reads_input)(const SourceFile&);
  bool (*runs_alone)(const SourceFile&);  ///< Whether it does anything without a driver.
  DriverFiles (*write)(const Calls&);
};

extern const DriverLanguage cpp_driver;
extern const DriverLanguage java_driver;
extern const DriverLanguage javascript_driver;
extern const DriverLanguage perl_driver;
extern const DriverLanguage python_driver;
extern const DriverLanguage rust_driver;

/// Null if the language has no driver. One that users add, such as pypy, is known by the file's extension.
const DriverLanguage* driver_language_of(std::string_view language, const fs::path& file);
/// The text that is judged: of a file of leetgo's, only the part that it submits.
std::string read_solution(const fs::path& file);

/// Overwrites tokens `first` to `last` with blanks, so that all else keeps its line and column.
void blank_out(std::string& text, const Lexeme& first, const Lexeme& last);

}  // namespace judge::functions
