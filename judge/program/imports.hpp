#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "program/language.hpp"

namespace judge::program {

/// A file that a source may name. Listing too many does no harm: only those that exist count.
struct Import {
  enum class Kind {
    beside,    ///< Relative to the file that names it.
    data,      ///< The same, but its bytes are no source.
    module,    ///< Relative to that file, to the main one or to a folder of modules.
    on_path,   ///< A folder put on the path of modules, relative to the working folder.
    nearby,    ///< The same, but relative to the file's folder or to one above it.
    quoted,    ///< #include "name"
    angled,    ///< #include <name>
    computed,  ///< #include MACRO, which only the compiler can resolve.
  };

  Kind kind = Kind::beside;
  std::string name;
};

std::vector<Import> imports_in(std::string_view text, const fs::path& file, Family family);

}  // namespace judge::program
