#include "commands/export/wrapper.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/files.hpp"
#include "base/shell.hpp"
#include "base/text.hpp"

namespace judge::commands::exporting {
namespace {

struct Recipe {
  std::string_view compile;  ///< Leaves `program`. Empty for a script.
  std::string_view interpreter;
};

const Recipe* recipe_for(const fs::path& source) {
  constexpr Recipe cpp{"c++ -O2 -std=gnu++20 -I. -o program SOURCE"};
  static const std::map<std::string, Recipe> recipes = {
      {".c", {"cc -O2 -o program SOURCE -lm"}},
      {".cc", cpp},
      {".cpp", cpp},
      {".cxx", cpp},
      {".rs", {"rustc -O --edition 2021 -o program SOURCE"}},
      {".go", {"go build -o program SOURCE"}},
      {".py", {"", "python3 "}},
      {".sh", {"", "bash "}},
      {".pl", {"", "perl "}},
      {".js", {"", "node "}},
      {".java", {"", "java "}}};
  const auto found = recipes.find(source.extension());
  return found == recipes.end() || fs::is_directory(source) ? nullptr : &found->second;
}

}  // namespace

bool Wrapper::can_hold(const Tool& tool) { return recipe_for(tool.source.path) != nullptr; }

void Wrapper::add(const std::string& role, const Tool& tool) {
  const Recipe* recipe = recipe_for(tool.source.path);
  if (recipe == nullptr) {
    throw Error(Location{tool.source.path}, fmt::format("a {} in this language cannot be exported", role),
                "write it as one file of C++ or Python");
  }
  const TempFolder tree;
  const std::string source = copy_program(contents_, tool.source, tree.path()).filename();
  for (const fs::path& file : std::set<fs::path>(fs::recursive_directory_iterator(tree.path()), {})) {
    if (fs::is_directory(file)) continue;
    const fs::path place = role / file.lexically_relative(tree.path());
    std::string flat = portable_name(place.string());
    while (fs::exists(folder_ / flat)) flat.insert(0, "_");
    write_file(folder_ / flat, read_file(file));
    build_ += fmt::format("mkdir -p {}\ncp {} {}\n", shell_quote(place.parent_path().string()), flat,
                          shell_quote(place.string()));
  }
  if (!recipe->compile.empty())
    build_ += fmt::format("(cd {} && {})\n", role, replace_all(recipe->compile, "SOURCE", source));

  // An interpreter that finds no script exits with a code that would pass for a verdict.
  run_ += fmt::format(
      "[ -f \"$here/{0}/{1}\" ] || {{ echo 'the {0} is missing: run build first' >&2; exit 1; }}\n"
      "run_{0}() {{ {2}\"$here/{0}/{1}\" \"$@\" {3}; }}\n",
      role, recipe->compile.empty() ? source : "program", recipe->interpreter, shell_join(tool.arguments));
}

void Wrapper::finish(std::string_view script) const {
  for (const auto& [name, text] :
       {std::pair("build", build_), std::pair("run", run_ + std::string(script))}) {
    write_file(folder_ / name, text);
    fs::permissions(folder_ / name, fs::perms(0755));
  }
}

}  // namespace judge::commands::exporting
