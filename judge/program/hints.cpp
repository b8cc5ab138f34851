#include "program/hints.hpp"

#include <algorithm>
#include <vector>

namespace judge::program {
namespace {

struct Hint {
  Family family;
  std::vector<std::string_view> signs;  ///< Any one of them will do.
  std::string_view text;
};

// The first that fits is given.
const std::vector<Hint>& known_hints() {
  using enum Family;
  static const std::vector<Hint> hints = {
      {c,
       {"testlib.h: No such file", "'testlib.h' file not found"},
       "copy testlib.h from github.com/MikeMirzayanov/testlib beside this file, or list its folder under "
       "include_paths in judge.yaml"},
      {c,
       {"fatal error: atcoder/", "fatal error: 'atcoder/"},
       "get github.com/atcoder/ac-library, and list its folder under include_paths in judge.yaml"},
      {c,
       {"fatal error: windows.h", "fatal error: conio.h", "fatal error: intrin.h", "fatal error: stdafx.h",
        "__int64' ", "__int64\u2019 ", "scanf_s"},
       "this is the dialect of Microsoft's compiler; use standard C++, or a macro as in "
       "--flags '-D__int64=\"long long\"'"},
      {c,
       {"only available from C++23", "only available with \u2018-std=c++2", "fatal error: print:",
        "expected identifier before \u2018this\u2019", "expected identifier before 'this'"},
       "this needs a newer standard or compiler: try --flags -std=gnu++23, or set `compiler` for cpp under "
       "languages in judge.yaml"},
      {c,
       {": No such file or directory\n", "' file not found"},
       "list the header's folder under include_paths in judge.yaml, or pass --flags -IFOLDER"},
      {c,
       {"undefined reference to `main'"},
       "there is no main; name the jury's file that has it with --grader, or call a bare function with "
       "--function"},
      {c,
       {"capture of variably-modified type", "::~<lambda>()"},
       "g++ cannot capture an array of variable size in this lambda, as clang can; make the array a vector"},
      {c,
       {"relocation truncated to fit"},
       "the global arrays take more than 2 GiB together; make them smaller"},
      {csharp,
       {"Unexpected symbol `"},
       "Mono knows C# only up to version 7; for anything newer, put the .NET SDK's dotnet on PATH"},
      {rust,
       {"can't find crate for", "maybe a missing crate", "undeclared crate", "unlinked crate",
        "missing crate"},
       "a crate needs a Cargo project: put this file in its src/bin, and the crate under [dependencies] in "
       "Cargo.toml"},
      {python,
       {"No module named '__pypy__'", "No module named 'pypyjit'"},
       "it is written for PyPy: add --lang pypy"},
      {python,
       {"Missing parentheses in call to 'print'", "name 'raw_input' is not", "name 'xrange' is not"},
       "it is written for Python 2: add --lang python2"},
      {python,
       {"ModuleNotFoundError: "},
       "install the module, or list its folder under include_paths in judge.yaml or on PYTHONPATH"},
      {javascript,
       {"ReferenceError: readline is not", "ReferenceError: print is not", "ReferenceError: write is not"},
       "readline() and print() belong to the V8 shell, as on Codeforces, and not to Node: add --lang v8"},
      {javascript,
       {"Cannot find module '", "Cannot find package '"},
       "only modules with a relative path, such as ./lib.js, are found; node_modules is not read"},
      {perl, {" in @INC"}, "install the module, or put its folder on PERL5LIB"},
      {go,
       {"cannot find package"},
       "only Go's standard library is found; copy the code into the solution's folder and judge that folder"},
  };
  return hints;
}

}  // namespace

std::string hint_for(Family family, std::string_view messages) {
  const auto shows = [&](std::string_view sign) { return messages.find(sign) != std::string_view::npos; };
  for (const Hint& hint : known_hints()) {
    if (hint.family == family && std::ranges::any_of(hint.signs, shows)) return std::string(hint.text);
  }
  return {};
}

}  // namespace judge::program
